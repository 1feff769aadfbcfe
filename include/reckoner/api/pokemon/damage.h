/* The request and the reply of /v1/pokemon/damage, for whatever else reads them typed. */
#pragma once

#include "reckoner/base/notes.h"
#include "reckoner/pokemon/activation.h"
#include "reckoner/pokemon/knockout.h"
#include "reckoner/pokemon/recoil.h"

struct damage_request {
    int generation;
    struct pokemon attacker;
    struct pokemon defender;
    struct move_choice move;
    struct battlefield field;
    unsigned activations;
    bool focus_energy;
    bool explain;
};

struct damage_reply {
    const char *summary;
    struct lineup lineup; /* the result points into it */
    struct damage_result result;
    struct knockout knockout;
    int start_hp;
    double min_percent;
    double max_percent;
    double base_power;
    double effectiveness;
    double accuracy;
    double crit_chance;
    struct hp_range recoil;
    struct hp_range recovery;
    enum first_mover first_mover;
    struct notes notes;
    struct steps steps;
};
