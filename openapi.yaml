# Written by `reckoner openapi` from the field tables. Do not edit.
openapi: "3.1.0"
info:
  title: Reckoner
  version: "0.2.0"
  description: "Exact damage and odds for Pokémon, D&D 5e and OpenFront. Only D&D's encounters are sampled, and they give their margin.\n\nNames and enum values match whatever their case, spaces, punctuation or accents. A number or a flag may be sent as a string, and `null` (or `\"\"`, where the key is optional) means that the key is absent. Nothing is ignored or guessed: an unknown key or name, a repeated key or a value out of range is refused with `application/problem+json`.\n\nA key that only some generations have lists them in `x-editions`, and `x-value-editions` does the same for its values.\n\nProbabilities run from 0 to 1, and reals have 12 significant digits. The same request gives the same bytes. No route writes anything."
  license:
    name: MIT
    identifier: MIT
servers:
  - url: "."
    description: Wherever this document is served.
security: []
tags:
  - name: "Pokémon"
    description: Damage and its odds, in every generation.
  - name: D&D 5e
    description: Dice, damage per round and characters, by the 2014 or 2024 rules.
  - name: OpenFront
    description: Combat, economy, nukes and timers, by ruleset.
  - name: Any game
    description: Routes that lead to the others.
  - name: Assistants
    description: The Model Context Protocol.
  - name: Service
    description: Probes, metrics and documents.
paths:
  /v1/pokemon/damage:
    post:
      operationId: pokemonDamage
      tags: ["Pokémon"]
      summary: Damage of one move
      description: Every roll of one move, in any generation, with the description that players know and the exact chance of a KO. A state that can occur in a battle is answered as given, and legality is not checked.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PokemonDamageRequest"
            example:
              attacker:
                species: Latios
                nature: Timid
                evs:
                  spa: 252
                item: Choice Specs
              defender:
                species: Heatran
                evs:
                  hp: 252
              move: Draco Meteor
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonDamageReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/odds:
    post:
      operationId: pokemonOdds
      tags: ["Pokémon"]
      summary: The true chance of a KO, turn by turn
      description: The exact chance that the defender has fainted by the end of each turn, with accuracy, critical hits, hit counts, berries, Focus Sash, stat changes, hazards and the end of each turn. An effect whose chance is below 100% never happens; luck or a switch that is left out is named in `notes`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PokemonOddsRequest"
            example:
              attacker:
                species: Garchomp
                evs:
                  atk: 252
              defender:
                species: Mew
                item: Sitrus Berry
              move: Outrage
              turns: 2
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonOddsReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/solve:
    post:
      operationId: pokemonSolve
      tags: ["Pokémon"]
      summary: The cheapest EVs that meet every goal
      description: The nature and spread with the lowest total that survive, knock out and outspeed as asked, or the smallest set of goals that conflict. Ties go to the nature listed first, then to the most HP, Attack and so on. Gens 3-9 and Champions.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PokemonSolveRequest"
            example:
              pokemon:
                species: Incineroar
                level: 50
              goals:
                - kind: survive
                  attacker:
                    species: Garchomp
                    level: 50
                    nature: Jolly
                    evs:
                      atk: 252
                  move: Earthquake
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonSolveReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/stats:
    post:
      operationId: pokemonStats
      tags: ["Pokémon"]
      summary: "A Pokémon's stats"
      description: A set's stats, before and after stages, and its final Speed.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PokemonStatsRequest"
            example:
              pokemon:
                species: Garchomp
                nature: Jolly
                item: Choice Scarf
                evs:
                  atk: 252
                  spe: 252
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonStatsReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/teams/parse:
    post:
      operationId: pokemonParseTeams
      tags: ["Pokémon"]
      summary: Read a team paste
      description: Showdown's export or packed text, as sets. A line that cannot be read is refused with its number. Legality is not checked.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PokemonParseTeamsRequest"
            example:
              paste: "Garchomp @ Choice Scarf\nAbility: Rough Skin\nEVs: 252 Atk / 4 SpD / 252 Spe\nJolly Nature\n- Earthquake\n- Outrage"
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonParseTeamsReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/infer:
    post:
      operationId: pokemonInfer
      tags: ["Pokémon"]
      summary: An opponent's EVs, from the damage seen
      description: Every nature, item and ability with which some spread of EVs fits all the hits seen, as exact damage or as HP bars, with the bounds of each stat. Gens 3-9 and Champions.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PokemonInferRequest"
            example:
              pokemon:
                species: Garchomp
                level: 50
                nature: Jolly
              observations:
                - defender:
                    species: Incineroar
                    level: 50
                    evs:
                      hp: 252
                  move: Dragon Claw
                  damage: 84
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonInferReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/replay:
    post:
      operationId: pokemonReplay
      tags: ["Pokémon"]
      summary: An opponent's sets, from a battle's log
      description: "Reads a Showdown battle, or the games of a match, and says what it proves of each Pokémon: bounds on its stats, what it came with, and which of the format's usual sets fit. Gens 3-9 and Champions, in Singles and Doubles."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PokemonReplayRequest"
            example:
              log: "|gen|9\n|tier|[Gen 9] Custom Game\n|switch|p1a: Mew|Mew|341/341\n|switch|p2a: Garchomp|Garchomp, F|100/100\n|turn|1\n|move|p2a: Garchomp|Earthquake|p1a: Mew\n|-damage|p1a: Mew|101/341"
              team: ["Mew"]
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonReplayReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/matrix:
    post:
      operationId: pokemonMatrix
      tags: ["Pokémon"]
      summary: Team against team
      description: "Every move of two teams against each Pokémon of the other, with who is faster. Each entry is what `/v1/pokemon/damage` gives."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PokemonMatrixRequest"
            example:
              team:
                - species: Garchomp
                  moves: ["Dragon Claw"]
              opponents: "Corviknight\n- Brave Bird"
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonMatrixReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/threats:
    post:
      operationId: pokemonThreats
      tags: ["Pokémon"]
      summary: A team against a format
      description: Every move of a team against a format's most used species, and theirs against it, over each species' spreads, items and abilities by how much they are used.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PokemonThreatsRequest"
            example:
              format: ou
              top: 3
              team:
                - species: Dragapult
                  set: usual
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonThreatsReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/speeds:
    post:
      operationId: pokemonSpeeds
      tags: ["Pokémon"]
      summary: A format's Speed tiers
      description: "The final Speeds of a format's most used species, how common each is, and how much of them a Pokémon moves before."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/PokemonSpeedsRequest"
            example:
              format: ou
              top: 3
              pokemon:
                species: Dragapult
                set: usual
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonSpeedsReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/formats:
    get:
      operationId: pokemonListFormats
      tags: ["Pokémon"]
      summary: List formats
      description: The formats whose usage statistics are loaded, in order of `id`.
      parameters:
        - name: gen
          in: query
          required: false
          description: "Lists only this generation's. Default: every generation's."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
        - name: format
          in: query
          required: false
          description: Stands for its `gen`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
          example: vgc
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonFormatList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/formats/{name}:
    get:
      operationId: pokemonFormat
      tags: ["Pokémon"]
      summary: One format
      description: A format's rules and month, and how much each species is used in it.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: name
          in: path
          required: true
          description: Its id, or a short name such as `ou` or `vgc`, which is one of `gen`.
          schema:
            type: string
            maxLength: 256
          example: gen9ou
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonFormatReply"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/sets/{name}:
    get:
      operationId: pokemonSets
      tags: ["Pokémon"]
      summary: What a species runs
      description: The shares of a species' abilities, items, moves, Tera types and spreads in a format, and the sets that `set` can name.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: "A format's id or short name. Default: `ou`; in Champions, `vgc`."
          schema:
            type: string
            minLength: 1
            maxLength: 60
          example: ou
        - name: name
          in: path
          required: true
          description: The species.
          schema:
            type: string
          example: Kingambit
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonSetsReply"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/species:
    get:
      operationId: pokemonListSpecies
      tags: ["Pokémon"]
      summary: List species
      description: A generation's species and formes. Each generation has all earlier ones, and Smogon's fan-made ones.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
          example: char
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
        - name: nonstandard
          in: query
          required: false
          description: "`false` lists only what the generation's games have, and `true` only the rest."
          schema:
            type: boolean
          example: false
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonSpeciesList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/species/{name}:
    get:
      operationId: pokemonSpecies
      tags: ["Pokémon"]
      summary: One species
      description: A species' stats, abilities, formes and learnset in one generation.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: name
          in: path
          required: true
          description: Its name, its id or an alias.
          schema:
            type: string
          example: Garchomp
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonSpecies"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/moves:
    get:
      operationId: pokemonListMoves
      tags: ["Pokémon"]
      summary: List moves
      description: A generation's moves, or one species' moves.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
          example: dragon
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
        - name: species
          in: query
          required: false
          description: Lists only the moves that this species can have.
          schema:
            type: string
          example: Garchomp
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonMoveList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/moves/{name}:
    get:
      operationId: pokemonMove
      tags: ["Pokémon"]
      summary: One move
      description: A move as it is in one generation.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: name
          in: path
          required: true
          description: Its name, its id or an alias.
          schema:
            type: string
          example: Earthquake
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonMove"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/abilities:
    get:
      operationId: pokemonListAbilities
      tags: ["Pokémon"]
      summary: List abilities
      description: A generation's abilities.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
          example: intim
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonAbilityList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/abilities/{name}:
    get:
      operationId: pokemonAbility
      tags: ["Pokémon"]
      summary: One ability
      description: An ability of one generation.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: name
          in: path
          required: true
          description: Its name, its id or an alias.
          schema:
            type: string
          example: Intimidate
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonAbility"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/items:
    get:
      operationId: pokemonListItems
      tags: ["Pokémon"]
      summary: List items
      description: A generation's held items.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
          example: choice
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonItemList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/items/{name}:
    get:
      operationId: pokemonItem
      tags: ["Pokémon"]
      summary: One item
      description: A held item of one generation.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: name
          in: path
          required: true
          description: Its name, its id or an alias.
          schema:
            type: string
          example: Charizardite Y
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonItem"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/natures:
    get:
      operationId: pokemonListNatures
      tags: ["Pokémon"]
      summary: List natures
      description: The 25 natures; gens 1-2 have none.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonNatureList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/natures/{name}:
    get:
      operationId: pokemonNature
      tags: ["Pokémon"]
      summary: One nature
      description: The stats that a nature changes.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: name
          in: path
          required: true
          description: Its name, its id or an alias.
          schema:
            type: string
          example: Jolly
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonNature"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/types:
    get:
      operationId: pokemonListTypes
      tags: ["Pokémon"]
      summary: List types
      description: A generation's whole type chart.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
          example: 1
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonTypeList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/pokemon/types/{name}:
    get:
      operationId: pokemonType
      tags: ["Pokémon"]
      summary: One type, or a pair
      description: What a type does and takes, or what a pair of types takes.
      parameters:
        - name: gen
          in: query
          required: false
          description: "The generation, 1 to 9, or Pokémon Champions."
          schema:
            enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
            default: "9"
        - name: format
          in: query
          required: false
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          schema:
            type: string
            minLength: 1
            maxLength: 60
        - name: name
          in: path
          required: true
          description: A type, or two with a comma between them.
          schema:
            type: string
            maxLength: 200
          example: Fire,Steel
        - name: ability
          in: query
          required: false
          description: An ability, such as Flash Fire or Thick Fat, to count in `withAbility`.
          schema:
            type: string
            x-editions: ["3","4","5","6","7","8","9","champions"]
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/PokemonType"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/dice:
    post:
      operationId: dndDice
      tags: ["D&D 5e"]
      summary: The odds of a dice expression
      description: The exact distribution of a total. Nothing is rolled or sampled.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DndDiceRequest"
            example:
              expression: "4d6kh3"
              atLeast: 15
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndDiceReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/dpr:
    post:
      operationId: dndDpr
      tags: ["D&D 5e"]
      summary: Damage per round
      description: "The exact damage of attacks, riders, saves and automatic damage over a fight: its mean a round, its distribution, and the chance of a kill by each round."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DndDprRequest"
            example:
              target:
                ac: 15
              attacks:
                - toHit: 7
                  damage: "2d6+5"
                  count: 2
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndDprReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/character:
    post:
      operationId: dndCharacter
      tags: ["D&D 5e"]
      summary: A character's round
      description: Turns classes, levels, a weapon and feats into a request to `/v1/dnd/dpr`, and gives its reply, that request and every assumption made.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DndCharacterRequest"
            example:
              character:
                class: Fighter
                subclass: Champion
                level: 11
                feats: ["Great Weapon Master"]
              target:
                monster: Troll
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndCharacterReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/spell:
    post:
      operationId: dndCastSpell
      tags: ["D&D 5e"]
      summary: A spell's damage
      description: Turns a spell, its slot and its caster into a request to `/v1/dnd/dpr`, and gives its reply, that request and every assumption made.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DndCastingRequest"
            example:
              spell: Fireball
              slotLevel: 5
              targets: 4
              target:
                monster: Ogre
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndTranslatedReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/monster:
    post:
      operationId: dndMonsterTurn
      tags: ["D&D 5e"]
      summary: A monster's damage
      description: Turns a monster's Multiattack, breath and legendary actions into a request to `/v1/dnd/dpr`, and gives its reply, that request and every assumption made.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DndMonsterTurnRequest"
            example:
              monster: Young Red Dragon
              target:
                ac: 18
                hp: 90
              rounds: 3
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndTranslatedReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/compare:
    post:
      operationId: dndCompare
      tags: ["D&D 5e"]
      summary: Builds side by side
      description: Damage per round of up to eight builds over levels and ACs, with a ranking and the points where the leader changes. Each cell is worked out afresh.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DndCompareRequest"
            example:
              builds: ["gwf-fighter","hex-warlock"]
              levelRange: [1,5]
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndCompareReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/optimize:
    post:
      operationId: dndOptimize
      tags: ["D&D 5e"]
      summary: The best build
      description: Searches the weapons, fighting styles and feats that a character can have, and gives those with which it deals the most. The notes and assumptions are the best one's.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DndOptimizeRequest"
            example:
              character:
                class: Fighter
                level: 4
              top: 3
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndOptimizeReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/encounter:
    post:
      operationId: dndEncounter
      tags: ["D&D 5e"]
      summary: Will the party survive?
      description: Plays a party against monsters many times, and gives the odds of a win with their margin, and how each creature fares. It is the one route that samples; the same request still gives the same reply.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/DndEncounterRequest"
            example:
              party:
                - character:
                    class: Fighter
                    level: 5
                  count: 3
              monsters:
                - monster: Ogre
                  count: 4
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndEncounterReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/monsters:
    get:
      operationId: dndListMonsters
      tags: ["D&D 5e"]
      summary: List the monsters
      description: The monsters of SRD 5.1 (2014) or SRD 5.2.1 (2024).
      parameters:
        - name: rules
          in: query
          required: false
          description: The edition to list.
          schema:
            enum: [2014,"2014",2024,"2024"]
            default: "2014"
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
          example: dragon
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
          example: 3
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndMonsterList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/monsters/{name}:
    get:
      operationId: dndMonster
      tags: ["D&D 5e"]
      summary: One monster
      description: What a monster's stat block says of its defences and its turn.
      parameters:
        - name: rules
          in: query
          required: false
          description: The edition to look in.
          schema:
            enum: [2014,"2014",2024,"2024"]
            default: "2014"
        - name: name
          in: path
          required: true
          description: Its name, however it is spelt.
          schema:
            type: string
          example: werewolf
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndMonster"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/spells:
    get:
      operationId: dndListSpells
      tags: ["D&D 5e"]
      summary: List the spells
      description: The spells that deal damage, of SRD 5.1 (2014) or SRD 5.2.1 (2024).
      parameters:
        - name: rules
          in: query
          required: false
          description: The edition to list.
          schema:
            enum: [2014,"2014",2024,"2024"]
            default: "2014"
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
        - name: level
          in: query
          required: false
          description: Only spells of this level; 0 for cantrips.
          schema:
            type: integer
            minimum: 0
            maximum: 9
          example: 3
        - name: class
          in: query
          required: false
          description: Only spells on the list of this class.
          schema:
            type: string
            enum: ["Barbarian","Bard","Cleric","Druid","Fighter","Monk","Paladin","Ranger","Rogue","Sorcerer","Warlock","Wizard"]
          example: Wizard
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndSpellList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/spells/{name}:
    get:
      operationId: dndSpell
      tags: ["D&D 5e"]
      summary: One spell
      description: A spell's level and area, and the parts that deal its damage.
      parameters:
        - name: rules
          in: query
          required: false
          description: The edition to look in.
          schema:
            enum: [2014,"2014",2024,"2024"]
            default: "2014"
        - name: name
          in: path
          required: true
          description: Its name, however it is spelt.
          schema:
            type: string
          example: fireball
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndSpell"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/weapons:
    get:
      operationId: dndListWeapons
      tags: ["D&D 5e"]
      summary: List the weapons
      description: The weapons of SRD 5.1 (2014) or SRD 5.2.1 (2024), without the Net.
      parameters:
        - name: rules
          in: query
          required: false
          description: The edition to list.
          schema:
            enum: [2014,"2014",2024,"2024"]
            default: "2014"
          example: "2024"
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
          example: sword
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndWeaponList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/weapons/{name}:
    get:
      operationId: dndWeapon
      tags: ["D&D 5e"]
      summary: One weapon
      description: A weapon's dice, properties and mastery.
      parameters:
        - name: rules
          in: query
          required: false
          description: The edition to look in.
          schema:
            enum: [2014,"2014",2024,"2024"]
            default: "2014"
        - name: name
          in: path
          required: true
          description: Its name, however it is spelt.
          schema:
            type: string
          example: longsword
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndWeapon"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/classes:
    get:
      operationId: dndListClasses
      tags: ["D&D 5e"]
      summary: List the classes
      description: The twelve classes, with their subclasses, and the styles, feats, species and spells that a character may name.
      parameters:
        - name: rules
          in: query
          required: false
          description: The edition to list.
          schema:
            enum: [2014,"2014",2024,"2024"]
            default: "2014"
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndClassList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/classes/{name}:
    get:
      operationId: dndClass
      tags: ["D&D 5e"]
      summary: One class
      description: A class, with the features that `/v1/dnd/character` applies or notes.
      parameters:
        - name: rules
          in: query
          required: false
          description: The edition to look in.
          schema:
            enum: [2014,"2014",2024,"2024"]
            default: "2014"
          example: "2024"
        - name: name
          in: path
          required: true
          description: Its name, however it is spelt.
          schema:
            type: string
          example: paladin
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndClass"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/builds:
    get:
      operationId: dndListBuilds
      tags: ["D&D 5e"]
      summary: List the builds
      description: The stored characters, which other routes take by name.
      parameters:
        - name: rules
          in: query
          required: false
          description: The edition to list.
          schema:
            enum: [2014,"2014",2024,"2024"]
            default: "2014"
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
          example: fighter
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndBuildList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/dnd/builds/{name}:
    get:
      operationId: dndBuild
      tags: ["D&D 5e"]
      summary: One build
      description: A stored character.
      parameters:
        - name: rules
          in: query
          required: false
          description: The edition to look in.
          schema:
            enum: [2014,"2014",2024,"2024"]
            default: "2014"
        - name: name
          in: path
          required: true
          description: Its name, however it is spelt.
          schema:
            type: string
          example: hexblade-paladin
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/DndBuild"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/attack:
    post:
      operationId: openfrontAttack
      tags: ["OpenFront"]
      summary: One tile of an attack
      description: What the next tile costs each side, and how fast the front moves.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OpenFrontAttackRequest"
            example:
              troopUnits: screen
              attacker:
                troops: 20000
                tiles: 20000
              defender:
                troops: 20000
                tiles: 20000
              terrain: highland
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontAttackReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/battle:
    post:
      operationId: openfrontBattle
      tags: ["OpenFront"]
      summary: A whole attack
      description: Plays one attack tick by tick, and finds the fewest troops that take a number of tiles. The front keeps its width, and nobody reinforces or retreats.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OpenFrontBattleRequest"
            example:
              troopUnits: screen
              attacker:
                troops: 80000
                tiles: 30000
              defender:
                troops: 50000
                tiles: 20000
              targetTiles: 5000
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontBattleReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/conquest:
    post:
      operationId: openfrontConquest
      tags: ["OpenFront"]
      summary: How much to send
      description: The least troops that take all of a player's land, on three widths of front, and where to set the attack slider.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OpenFrontConquestRequest"
            example:
              attacker:
                troops: 200000
              defender:
                troops: 50000
                maxTroops: 142000
                cityLevels: 3
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontConquestReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/economy:
    post:
      operationId: openfrontEconomy
      tags: ["OpenFront"]
      summary: What to buy next
      description: A human's whole income, how soon a port, a factory or an upgrade pays for itself, and how long it takes to save for anything.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OpenFrontEconomyRequest"
            example:
              gold: 300000
              ports: [2,1]
              factories: 1
              ships: 150
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontEconomyReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/troops:
    post:
      operationId: openfrontTroops
      tags: ["OpenFront"]
      summary: Troop cap and growth
      description: The troop cap, growth now and at its fastest, and the troops to come.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OpenFrontTroopsRequest"
            example:
              troopUnits: screen
              tiles: 10000
              troops: 10000
              cityLevels: 2
              targetTroops: 80000
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontTroopsReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/income:
    post:
      operationId: openfrontIncome
      tags: ["OpenFront"]
      summary: Gold, trains and trade ships
      description: The steady income, and what a train or a trade ship pays and how often.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OpenFrontIncomeRequest"
            example:
              train:
                relation: ally
                factories: 3
              tradeShip:
                distance: 400
                ships: 120
                portLevel: 2
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontIncomeReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/cost:
    post:
      operationId: openfrontCost
      tags: ["OpenFront"]
      summary: Prices
      description: What the next buildings, warships or bombs cost, and how long one takes.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OpenFrontCostRequest"
            example:
              unit: city
              owned: 2
              count: 3
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontCostReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/nuke:
    post:
      operationId: openfrontNuke
      tags: ["OpenFront"]
      summary: A bomb against SAMs
      description: A bomb's blast and flight, which SAMs can stop it, how many bombs get one through, and the troops that it kills. `series` is the path of the flight.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OpenFrontNukeRequest"
            example:
              from:
                x: 300
                "y": 600
              to:
                x: 660
                "y": 430
              sams:
                - x: 670
                  "y": 480
                  level: 2
              troopUnits: screen
              victim:
                troops: 90000
                tiles: 40000
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontNukeReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/timers:
    post:
      operationId: openfrontTimers
      tags: ["OpenFront"]
      summary: Timers
      description: Spawn immunity, an alliance, the traitor mark and an embargo, at one moment.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/OpenFrontTimersRequest"
            example:
              now: 4000
              alliance:
                startedAt: 1200
                agreed: 1
              betrayedAt: 3900
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontTimersReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/rulesets:
    get:
      operationId: openfrontListRulesets
      tags: ["OpenFront"]
      summary: List the rulesets
      description: The versions of the game's rules, and which is the default.
      parameters:
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontRulesetList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/rulesets/{name}:
    get:
      operationId: openfrontRuleset
      tags: ["OpenFront"]
      summary: One ruleset
      description: A ruleset's formulas and all its constants.
      parameters:
        - name: name
          in: path
          required: true
          description: The ruleset's id.
          schema:
            type: string
          example: v36
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontRuleset"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/maps:
    get:
      operationId: openfrontListMaps
      tags: ["OpenFront"]
      summary: List the maps
      description: The maps on which a share of the land can be turned into tiles.
      parameters:
        - name: q
          in: query
          required: false
          description: Part of a name. Names that start with it come first, then those that hold it.
          schema:
            type: string
            maxLength: 100
          example: europe
        - name: limit
          in: query
          required: false
          description: The most records to give.
          schema:
            type: integer
            minimum: 0
            maximum: 2000
            default: 50
        - name: offset
          in: query
          required: false
          description: How many records to skip.
          schema:
            type: integer
            minimum: 0
            maximum: 1000000
            default: 0
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontMapList"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/openfront/maps/{name}:
    get:
      operationId: openfrontMap
      tags: ["OpenFront"]
      summary: One map
      description: A map's tiles of land, at its full size and compact.
      parameters:
        - name: name
          in: path
          required: true
          description: The map's id or name.
          schema:
            type: string
          example: world
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/OpenFrontMap"
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/query:
    post:
      operationId: query
      tags: ["Any game"]
      summary: One typed line
      description: Reads a line as players type it, for any game, into a request for another route, and gives that request with its result. A word that is not understood is refused at `/text`, with suggestions, and never corrected. A line that can be read in several ways is refused with each as a suggestion.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/QueryRequest"
            example:
              text: "252+ SpA Choice Specs Latios Draco Meteor vs. 252 HP / 0 SpD Heatran"
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/QueryReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/query/complete:
    post:
      operationId: queryComplete
      tags: ["Any game"]
      summary: Completions of a line
      description: Finishes the name at the end of a half-typed line, in the form that Discord's autocomplete takes.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/QueryCompleteRequest"
            example:
              text: garchomp earthq
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/QueryCompleteReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/chart.png:
    get:
      operationId: chartLinePng
      tags: ["Any game"]
      summary: A line's chart, as PNG
      description: Draws the result of a typed line. `/v1/query` gives this address as `chartUrl` for each result that has a chart.
      parameters:
        - name: q
          in: query
          required: true
          description: One line, as `/v1/query` takes it.
          schema:
            type: string
            minLength: 1
            maxLength: 1000
          example: "8d6 >= 30"
        - name: defaults
          in: query
          required: false
          description: What the line need not say. Words in the line win, and the server's `--query-defaults` fill in the rest.
          schema:
            anyOf:
              - $ref: "#/components/schemas/QueryDefaults"
              - description: As in `gen8 vgc`, `rules=2024` or JSON.
                type: string
                maxLength: 300
      responses:
        "200":
          description: The answer.
          content:
            image/png:
              schema:
                type: string
                contentMediaType: image/png
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      operationId: chartRequestPng
      tags: ["Any game"]
      summary: A request's chart, as PNG
      description: "Draws the reply that a route would give to a request: Pokémon's damage, odds or matrix, any D&D calculation, or OpenFront's troops, battle, conquest, economy or cost."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChartRequest"
            example:
              route: /v1/dnd/dice
              request:
                expression: "4d6kh3"
      responses:
        "200":
          description: The answer.
          content:
            image/png:
              schema:
                type: string
                contentMediaType: image/png
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/chart.svg:
    get:
      operationId: chartLineSvg
      tags: ["Any game"]
      summary: A line's chart, as SVG
      description: Draws the result of a typed line. `/v1/query` gives this address as `chartUrl` for each result that has a chart.
      parameters:
        - name: q
          in: query
          required: true
          description: One line, as `/v1/query` takes it.
          schema:
            type: string
            minLength: 1
            maxLength: 1000
          example: "8d6 >= 30"
        - name: defaults
          in: query
          required: false
          description: What the line need not say. Words in the line win, and the server's `--query-defaults` fill in the rest.
          schema:
            anyOf:
              - $ref: "#/components/schemas/QueryDefaults"
              - description: As in `gen8 vgc`, `rules=2024` or JSON.
                type: string
                maxLength: 300
      responses:
        "200":
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                contentMediaType: image/svg+xml
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
    post:
      operationId: chartRequestSvg
      tags: ["Any game"]
      summary: A request's chart, as SVG
      description: "Draws the reply that a route would give to a request: Pokémon's damage, odds or matrix, any D&D calculation, or OpenFront's troops, battle, conquest, economy or cost."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/ChartRequest"
            example:
              route: /v1/dnd/dice
              request:
                expression: "4d6kh3"
      responses:
        "200":
          description: The answer.
          content:
            image/svg+xml:
              schema:
                type: string
                contentMediaType: image/svg+xml
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/discord:
    post:
      operationId: discord
      tags: ["Any game"]
      summary: Discord's interactions
      description: "The Interactions Endpoint URL of a Discord application: pings, `/calc` with autocomplete, and the forms `/matrix`, `/threats` and `/replay`. A message with a chart is multipart. The route is off until `RECKONER_DISCORD_PUBLIC_KEY` is set."
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: true
            example:
              type: 1
      security:
        - discord: []
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                type: object
            multipart/form-data:
              schema:
                type: object
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "503":
          $ref: "#/components/responses/Unavailable"
  /v1/slack:
    post:
      operationId: slack
      tags: ["Any game"]
      summary: Slack's slash command
      description: The Request URL of a Slack slash command, whose `text` is one line, or a paste. The route is off until `RECKONER_SLACK_SIGNING_SECRET` is set.
      requestBody:
        required: true
        content:
          application/x-www-form-urlencoded:
            schema:
              type: object
              additionalProperties: true
            example:
              command: /calc
              text: "8d6"
      security:
        - slack: []
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                type: object
        "400":
          $ref: "#/components/responses/BadRequest"
        "401":
          $ref: "#/components/responses/Unauthorized"
        "404":
          $ref: "#/components/responses/NotFound"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "503":
          $ref: "#/components/responses/Unavailable"
  /mcp:
    post:
      operationId: mcp
      tags: ["Assistants"]
      summary: Tools for an assistant
      description: The Model Context Protocol, in revision 2026-07-28 and those before it, with no state. The body is a JSON-RPC message. The tools are `query`, `calculate`, `lookup` and `describe`, and `tools/list` gives their arguments.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              type: object
              additionalProperties: true
            example:
              jsonrpc: "2.0"
              id: 1
              method: tools/call
              params:
                name: query
                arguments:
                  text: "8d6 >= 30"
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                type: object
        "400":
          description: "A JSON-RPC error: the message or a header is wrong."
          content:
            application/json:
              schema:
                type: object
        "403":
          $ref: "#/components/responses/Forbidden"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "503":
          $ref: "#/components/responses/Unavailable"
        "202":
          description: The message was a notification, which gets no reply.
        "404":
          description: "A JSON-RPC error: there is no such method."
          content:
            application/json:
              schema:
                type: object
  /v1/batch:
    post:
      operationId: batch
      tags: ["Any game"]
      summary: Many requests in one
      description: Answers each request in order, from the same data. A bad entry fails alone. The entries share one work budget and one reply limit; once either is spent, the rest get `tooCostly`.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: "#/components/schemas/BatchRequest"
            example:
              requests:
                - route: /v1/dnd/dice
                  request:
                    expression: "2d6+5"
                - route: /v1/openfront/troops
                  request:
                    tiles: 20000
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/BatchReply"
        "400":
          $ref: "#/components/responses/BadRequest"
        "413":
          $ref: "#/components/responses/ContentTooLarge"
        "415":
          $ref: "#/components/responses/UnsupportedMediaType"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
  /healthz:
    get:
      operationId: health
      tags: ["Service"]
      summary: Liveness
      description: Answers 200 for as long as the process serves.
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
        "400":
          $ref: "#/components/responses/BadRequest"
        "503":
          $ref: "#/components/responses/Unavailable"
  /readyz:
    get:
      operationId: readiness
      tags: ["Service"]
      summary: Readiness
      description: Answers 200 while the server wants requests, and 503 once it is told to stop.
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                $ref: "#/components/schemas/Health"
        "400":
          $ref: "#/components/responses/BadRequest"
        "503":
          $ref: "#/components/responses/Unavailable"
  /metrics:
    get:
      operationId: metrics
      tags: ["Service"]
      summary: Prometheus metrics
      description: Counts and durations of requests by route, and the state of the server. `--metrics-listen` moves this to a port of its own.
      responses:
        "200":
          description: The answer.
          content:
            text/plain; version=0.0.4; charset=utf-8:
              schema:
                type: string
        "400":
          $ref: "#/components/responses/BadRequest"
        "503":
          $ref: "#/components/responses/Unavailable"
  /openapi.json:
    get:
      operationId: openapiJson
      tags: ["Service"]
      summary: This document, as JSON
      description: The OpenAPI description of the service.
      responses:
        "200":
          description: The answer.
          content:
            application/json:
              schema:
                type: object
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "503":
          $ref: "#/components/responses/Unavailable"
  /openapi.yaml:
    get:
      operationId: openapiYaml
      tags: ["Service"]
      summary: This document, as YAML
      description: The OpenAPI description of the service.
      responses:
        "200":
          description: The answer.
          content:
            application/yaml:
              schema:
                type: string
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "503":
          $ref: "#/components/responses/Unavailable"
  /:
    get:
      operationId: page
      tags: ["Service"]
      summary: The calculator
      description: A page for each game, built on the public routes.
      responses:
        "200":
          description: The answer.
          content:
            text/html; charset=utf-8:
              schema:
                type: string
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "503":
          $ref: "#/components/responses/Unavailable"
  /docs:
    get:
      operationId: reference
      tags: ["Service"]
      summary: The API reference
      description: This document as a page, with examples to edit and send.
      responses:
        "200":
          description: The answer.
          content:
            text/html; charset=utf-8:
              schema:
                type: string
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "503":
          $ref: "#/components/responses/Unavailable"
  /assets/{name}:
    get:
      operationId: asset
      tags: ["Service"]
      summary: A file of the pages
      description: A script, a style sheet (`text/css`) or an icon (`image/svg+xml`). The names may change in any release.
      parameters:
        - name: name
          in: path
          required: true
          description: The file's path, such as `pokemon/set.js`.
          schema:
            type: string
            maxLength: 100
          example: api.js
      responses:
        "200":
          description: The answer.
          content:
            text/javascript; charset=utf-8:
              schema:
                type: string
        "304":
          description: The ETag in `If-None-Match` still holds.
        "400":
          $ref: "#/components/responses/BadRequest"
        "404":
          $ref: "#/components/responses/NotFound"
        "422":
          $ref: "#/components/responses/Unprocessable"
        "503":
          $ref: "#/components/responses/Unavailable"
components:
  responses:
    BadRequest:
      description: The JSON or the URL cannot be read.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Unauthorized:
      description: The signature is missing, wrong or more than five minutes off.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Forbidden:
      description: The request is from a page whose origin is not trusted.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    NotFound:
      description: There is no record of that name, or the route is off for want of a key.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    ContentTooLarge:
      description: The body is over its limit.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    UnsupportedMediaType:
      description: The body is compressed.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Unprocessable:
      description: The request is not valid, or needs more work than one may take.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
    Unavailable:
      description: The server is busy or stopping. Try again after `Retry-After`.
      content:
        application/problem+json:
          schema:
            $ref: "#/components/schemas/Problem"
  securitySchemes:
    discord:
      type: apiKey
      in: header
      name: X-Signature-Ed25519
      description: The platform's signature of its timestamp and the body.
    slack:
      type: apiKey
      in: header
      name: X-Slack-Signature
      description: The platform's signature of its timestamp and the body.
  schemas:
    PokemonDamageRequest:
      type: object
      required: ["attacker","defender","move"]
      additionalProperties: false
      properties:
        gen:
          description: "The generation, 1 to 9, or Pokémon Champions."
          enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
          default: "9"
        format:
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          type: string
          minLength: 1
          maxLength: 60
        attacker:
          description: "The Pokémon that uses the move."
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        defender:
          description: "The Pokémon that takes it."
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        move:
          description: "The move: a name, or an object that says how it is used."
          anyOf:
            - description: The move.
              type: string
            - $ref: "#/components/schemas/PokemonMoveChoice"
        field:
          description: Weather, terrain and each side.
          $ref: "#/components/schemas/PokemonField"
        activate:
          description: "Fills in what entering the field would set: `true` for all, or a list. A key that is given wins, and `notes` reports each change."
          anyOf:
            - type: array
              items:
                type: string
                enum: ["mega","weather","terrain","boosterEnergy","intimidate","ability","orb"]
            - description: All, or none.
              type: boolean
        focusEnergy:
          description: The attacker has used Focus Energy. The rolls change only if that makes a critical hit certain.
          type: boolean
          default: false
        explain:
          description: Adds the working to the reply, as `steps`.
          type: boolean
          default: false
    Pokemon:
      type: object
      required: ["species"]
      additionalProperties: false
      properties:
        species:
          description: Species or forme.
          type: string
        set:
          description: "`usual`, for what the format's players use most, or the name of an operator's set. It fills in the keys that are absent; a given `evs` replaces its whole spread."
          type: string
          maxLength: 100
        nickname:
          description: Has no effect.
          type: string
          maxLength: 100
        level:
          description: "Default: the format's, or 100. Champions has only 50."
          type: integer
          minimum: 1
          maximum: 100
        gender:
          description: "Default: the species' only gender, or else M."
          type: string
          enum: ["M","F","N"]
          x-editions: ["2","3","4","5","6","7","8","9","champions"]
        ability:
          description: "Any ability. Default: with a `format` the most used, else the species' first."
          type: string
          x-editions: ["3","4","5","6","7","8","9","champions"]
        abilityOn:
          description: "The ability has been set off: Intimidate, Flash Fire, Unburden and their like. Download, Embody Aspect and gen 8's Intrepid Sword and Dauntless Shield act unless this is false."
          type: boolean
          x-editions: ["3","4","5","6","7","8","9","champions"]
        item:
          description: "Held item, or `none`. Default: the species' `requiredItem`, if it has one."
          type: string
          x-editions: ["2","3","4","5","6","7","8","9","champions"]
        nature:
          description: "Default: Serious, which changes nothing."
          type: string
          x-editions: ["3","4","5","6","7","8","9","champions"]
        evs:
          description: Default 0 each, or 252 in gens 1-2. In Champions, stat points up to 32.
          $ref: "#/components/schemas/PokemonEVs"
        ivs:
          description: Default 31 each. In gens 1-2 a DV is half the IV, and HP's follows the others.
          $ref: "#/components/schemas/PokemonIVs"
          x-editions: ["1","2","3","4","5","6","7","8","9"]
        boosts:
          description: Stat stages; default 0.
          $ref: "#/components/schemas/PokemonBoosts"
        status:
          description: Status condition.
          type: string
          enum: ["brn","par","psn","tox","slp","frz"]
        toxicCounter:
          description: Sixteenths of its HP that bad poison takes at the end of this turn. 0 counts as 1.
          type: integer
          minimum: 0
          maximum: 15
          default: 0
        curHP:
          description: "Current HP, before Dynamax. Default: full."
          type: integer
          minimum: 1
          maximum: 9999
        teraType:
          description: Tera type.
          type: string
          enum: ["Normal","Fire","Water","Electric","Grass","Ice","Fighting","Poison","Ground","Flying","Psychic","Bug","Rock","Ghost","Dragon","Dark","Steel","Fairy","Stellar"]
          x-editions: ["9"]
        isTerastallized:
          description: "Default: true if `teraType` is given."
          type: boolean
          x-editions: ["9"]
        boostedStat:
          description: "What Protosynthesis or Quark Drive boosts: `auto`, the default, is the highest stat, if the ability is set off; a named stat is boosted even if it is not."
          type: string
          enum: ["auto","atk","def","spa","spd","spe"]
          x-editions: ["9"]
        alliesFainted:
          description: For Supreme Overlord and Last Respects.
          type: integer
          minimum: 0
          maximum: 100
          default: 0
          x-editions: ["9","champions"]
        happiness:
          description: "For Return and Frustration. Default: whatever gives each its highest power."
          type: integer
          minimum: 0
          maximum: 255
          x-editions: ["2","3","4","5","6","7","8","9","champions"]
        isDynamaxed:
          description: Dynamaxed or Gigantamaxed. Its attacks are then Max moves.
          enum: [false,"false",true,"true","gmax"]
          default: "false"
          x-editions: ["8"]
        dynamaxLevel:
          description: In gen 8, each level adds 5% of its HP to Dynamax's 150%.
          type: integer
          minimum: 0
          maximum: 10
          default: 10
        overrides:
          description: Changes to the species, for this request.
          $ref: "#/components/schemas/PokemonSpeciesOverrides"
        moves:
          description: A set's moves. Only a route that compares teams uses them.
          type: array
          items:
            anyOf:
              - description: The move.
                type: string
              - $ref: "#/components/schemas/PokemonMoveChoice"
          maxItems: 4
        name:
          description: The nickname, in Showdown's own sets. With this key, even empty, `teraType` is only declared, and what the generation lacks is left out.
          type: string
          maxLength: 100
        pokeball:
          description: Has no effect.
          type: string
          maxLength: 100
        hpType:
          description: Has no effect.
          type: string
          maxLength: 100
        shiny:
          description: Either.
          type: boolean
        gigantamax:
          description: Either.
          type: boolean
    PokemonEVs:
      type: object
      additionalProperties: false
      properties:
        hp:
          description: HP.
          type: integer
          minimum: 0
          maximum: 255
        atk:
          description: Attack.
          type: integer
          minimum: 0
          maximum: 255
        def:
          description: Defence.
          type: integer
          minimum: 0
          maximum: 255
        spa:
          description: Special Attack.
          type: integer
          minimum: 0
          maximum: 255
        spd:
          description: Special Defence.
          type: integer
          minimum: 0
          maximum: 255
        spe:
          description: Speed.
          type: integer
          minimum: 0
          maximum: 255
        spc:
          description: "Special: sets both `spa` and `spd`."
          type: integer
          minimum: 0
          maximum: 255
          x-editions: ["1","2"]
    PokemonIVs:
      type: object
      additionalProperties: false
      properties:
        hp:
          description: HP.
          type: integer
          minimum: 0
          maximum: 31
        atk:
          description: Attack.
          type: integer
          minimum: 0
          maximum: 31
        def:
          description: Defence.
          type: integer
          minimum: 0
          maximum: 31
        spa:
          description: Special Attack.
          type: integer
          minimum: 0
          maximum: 31
        spd:
          description: Special Defence.
          type: integer
          minimum: 0
          maximum: 31
        spe:
          description: Speed.
          type: integer
          minimum: 0
          maximum: 31
        spc:
          description: "Special: sets both `spa` and `spd`."
          type: integer
          minimum: 0
          maximum: 31
          x-editions: ["1","2"]
    PokemonBoosts:
      type: object
      additionalProperties: false
      properties:
        atk:
          description: Attack.
          type: integer
          minimum: -6
          maximum: 6
        def:
          description: Defence.
          type: integer
          minimum: -6
          maximum: 6
        spa:
          description: Special Attack.
          type: integer
          minimum: -6
          maximum: 6
        spd:
          description: Special Defence.
          type: integer
          minimum: -6
          maximum: 6
        spe:
          description: Speed.
          type: integer
          minimum: -6
          maximum: 6
        spc:
          description: "Special: sets both `spa` and `spd`."
          type: integer
          minimum: -6
          maximum: 6
          x-editions: ["1"]
    PokemonSpeciesOverrides:
      type: object
      additionalProperties: false
      properties:
        types:
          description: One or two types, in place of all the species' own.
          type: array
          items:
            type: string
            enum: ["Normal","Fire","Water","Electric","Grass","Ice","Fighting","Poison","Ground","Flying","Psychic","Bug","Rock","Ghost","Dragon","Dark","Steel","Fairy","Stellar"]
            x-value-editions:
              Dark: ["2","3","4","5","6","7","8","9","champions"]
              Steel: ["2","3","4","5","6","7","8","9","champions"]
              Fairy: ["6","7","8","9","champions"]
              Stellar: ["9"]
          minItems: 1
          maxItems: 2
        baseStats:
          description: Base stats, in place of the species' own.
          $ref: "#/components/schemas/PokemonBaseStatOverrides"
        weightkg:
          description: Weight, in place of the species' own.
          type: number
          minimum: 0.1
          maximum: 1000
    PokemonBaseStatOverrides:
      type: object
      additionalProperties: false
      properties:
        hp:
          description: HP.
          type: integer
          minimum: 1
          maximum: 255
        atk:
          description: Attack.
          type: integer
          minimum: 1
          maximum: 255
        def:
          description: Defence.
          type: integer
          minimum: 1
          maximum: 255
        spa:
          description: Special Attack.
          type: integer
          minimum: 1
          maximum: 255
        spd:
          description: Special Defence.
          type: integer
          minimum: 1
          maximum: 255
        spe:
          description: Speed.
          type: integer
          minimum: 1
          maximum: 255
    PokemonMoveChoice:
      type: object
      required: ["name"]
      additionalProperties: false
      properties:
        name:
          description: The move.
          type: string
        isCrit:
          description: Every hit is critical.
          type: boolean
          default: false
        hits:
          description: "Default: the move's own number; 3 for a move of 2-5, or 4 with Loaded Dice, or 5 with Skill Link."
          type: integer
          minimum: 1
          maximum: 10
        timesUsed:
          description: Uses in a row, with the drops of Draco Meteor and the like between them.
          type: integer
          minimum: 1
          maximum: 5
          default: 1
        timesUsedWithMetronome:
          description: Earlier uses in a row, for the item Metronome.
          type: integer
          minimum: 0
          maximum: 10
          default: 0
          x-editions: ["4","5","6","7","8","9","champions"]
        useZ:
          description: Uses it as a Z-move; a signature one needs its crystal.
          type: boolean
          default: false
          x-editions: ["7","8","9"]
        useMax:
          description: "Uses it as a Max move. Default: true if its user is Dynamaxed."
          type: boolean
          x-editions: ["8"]
        overrideMove:
          description: "The G-Max move to use in place of the Max move of its type. Default: the species' own, if it is Gigantamaxed."
          type: string
          x-editions: ["8"]
        isStellarFirstUse:
          description: A Tera Stellar user has not yet spent its boost for this type.
          type: boolean
          default: false
          x-editions: ["9"]
        overrides:
          description: Changes to the move, for this request.
          $ref: "#/components/schemas/PokemonMoveOverrides"
    PokemonMoveOverrides:
      type: object
      additionalProperties: false
      properties:
        basePower:
          description: For a move whose power depends on the battle so far, such as Rage Fist.
          type: integer
          minimum: 0
          maximum: 999
        type:
          description: In place of the move's own type.
          type: string
          enum: ["Normal","Fire","Water","Electric","Grass","Ice","Fighting","Poison","Ground","Flying","Psychic","Bug","Rock","Ghost","Dragon","Dark","Steel","Fairy","Stellar"]
          x-value-editions:
            Dark: ["2","3","4","5","6","7","8","9","champions"]
            Steel: ["2","3","4","5","6","7","8","9","champions"]
            Fairy: ["6","7","8","9","champions"]
            Stellar: ["9"]
        category:
          description: In place of the move's own category.
          type: string
          enum: ["Physical","Special","Status"]
        target:
          description: "`normal` is a spread move with only one target left."
          type: string
          enum: ["normal","allAdjacent","allAdjacentFoes"]
    PokemonField:
      type: object
      additionalProperties: false
      properties:
        gameType:
          description: Doubles weakens spread moves and screens.
          type: string
          enum: ["Singles","Doubles"]
          x-value-editions:
            Doubles: ["3","4","5","6","7","8","9","champions"]
        weather:
          description: The weather. An ability sets none without `activate`.
          type: string
          enum: ["Sun","Rain","Sand","Hail","Snow","Harsh Sunshine","Heavy Rain","Strong Winds"]
          x-editions: ["2","3","4","5","6","7","8","9","champions"]
          x-value-editions:
            Hail: ["3","4","5","6","7","8"]
            Snow: ["9","champions"]
            Harsh Sunshine: ["6","7","8","9"]
            Heavy Rain: ["6","7","8","9"]
            Strong Winds: ["6","7","8","9"]
        terrain:
          description: The terrain. An ability sets none without `activate`.
          type: string
          enum: ["Electric","Grassy","Misty","Psychic"]
          x-editions: ["6","7","8","9","champions"]
          x-value-editions:
            Psychic: ["7","8","9","champions"]
        isGravity:
          description: Gravity is in force.
          type: boolean
          default: false
          x-editions: ["4","5","6","7","8","9","champions"]
        isMagicRoom:
          description: "Magic Room: no item works."
          type: boolean
          default: false
          x-editions: ["5","6","7","8","9","champions"]
        isWonderRoom:
          description: "Wonder Room: the two defences change places."
          type: boolean
          default: false
          x-editions: ["5","6","7","8","9","champions"]
        isTrickRoom:
          description: "Trick Room: the slower moves first."
          type: boolean
          default: false
          x-editions: ["4","5","6","7","8","9","champions"]
        isFairyAura:
          description: "A third Pokémon has Fairy Aura."
          type: boolean
          default: false
          x-editions: ["6","7","8","9","champions"]
        isDarkAura:
          description: "A third Pokémon has Dark Aura."
          type: boolean
          default: false
          x-editions: ["6","7","8","9","champions"]
        isAuraBreak:
          description: "A third Pokémon has Aura Break."
          type: boolean
          default: false
          x-editions: ["6","7","8","9"]
        isBeadsOfRuin:
          description: "A third Pokémon has Beads of Ruin."
          type: boolean
          default: false
          x-editions: ["9"]
        isSwordOfRuin:
          description: "A third Pokémon has Sword of Ruin."
          type: boolean
          default: false
          x-editions: ["9"]
        isTabletsOfRuin:
          description: "A third Pokémon has Tablets of Ruin."
          type: boolean
          default: false
          x-editions: ["9"]
        isVesselOfRuin:
          description: "A third Pokémon has Vessel of Ruin."
          type: boolean
          default: false
          x-editions: ["9"]
        attackerSide:
          description: The attacker's side.
          $ref: "#/components/schemas/PokemonSide"
        defenderSide:
          description: The defender's side.
          $ref: "#/components/schemas/PokemonSide"
    PokemonSide:
      type: object
      additionalProperties: false
      properties:
        spikes:
          description: Layers of Spikes; gen 2 has one at most.
          type: integer
          minimum: 0
          maximum: 3
          default: 0
          x-editions: ["2","3","4","5","6","7","8","9","champions"]
        isSwitching:
          description: "Its Pokémon is switching; `out` matters to Pursuit."
          type: string
          enum: ["out","in"]
          x-editions: ["2","3","4","5","6","7","8","9","champions"]
        isReflect:
          description: Reflect is up.
          type: boolean
          default: false
        isLightScreen:
          description: Light Screen is up.
          type: boolean
          default: false
        isAuroraVeil:
          description: Aurora Veil is up.
          type: boolean
          default: false
          x-editions: ["7","8","9","champions"]
        isProtected:
          description: "Its Pokémon has used Protect."
          type: boolean
          default: false
          x-editions: ["2","3","4","5","6","7","8","9","champions"]
        isSeeded:
          description: "Its Pokémon has Leech Seed on it."
          type: boolean
          default: false
        isForesight:
          description: "Its Pokémon has been identified by Foresight."
          type: boolean
          default: false
          x-editions: ["2","3","4","5","6","7","8","9"]
        isNightmared:
          description: "Its Pokémon has a Nightmare."
          type: boolean
          default: false
          x-editions: ["2","3","4","5","6","7","8","9"]
        isHelpingHand:
          description: An ally has used Helping Hand.
          type: boolean
          default: false
          x-editions: ["3","4","5","6","7","8","9","champions"]
        isCharge:
          description: "Its Pokémon is charged."
          type: boolean
          default: false
          x-editions: ["3","4","5","6","7","8","9","champions"]
        isSR:
          description: Stealth Rock is down.
          type: boolean
          default: false
          x-editions: ["4","5","6","7","8","9","champions"]
        isTailwind:
          description: Tailwind is blowing.
          type: boolean
          default: false
          x-editions: ["4","5","6","7","8","9","champions"]
        isPowerTrick:
          description: "Its Pokémon has used Power Trick."
          type: boolean
          default: false
          x-editions: ["4","5","6","7","8","9","champions"]
        isFlowerGift:
          description: An ally has Flower Gift.
          type: boolean
          default: false
          x-editions: ["4","5","6","7","8","9"]
        isFriendGuard:
          description: An ally has Friend Guard.
          type: boolean
          default: false
          x-editions: ["5","6","7","8","9","champions"]
        isBattery:
          description: An ally has Battery.
          type: boolean
          default: false
          x-editions: ["7","8","9"]
        isPowerSpot:
          description: An ally has Power Spot.
          type: boolean
          default: false
          x-editions: ["8","9"]
        isSteelySpirit:
          description: An ally has Steely Spirit.
          type: boolean
          default: false
          x-editions: ["8","9","champions"]
        isSaltCured:
          description: "Its Pokémon is salt cured."
          type: boolean
          default: false
          x-editions: ["9","champions"]
        steelsurge:
          description: G-Max Steelsurge's hazard is down.
          type: boolean
          default: false
          x-editions: ["8"]
        vinelash:
          description: G-Max Vine Lash lingers.
          type: boolean
          default: false
          x-editions: ["8"]
        wildfire:
          description: G-Max Wildfire lingers.
          type: boolean
          default: false
          x-editions: ["8"]
        cannonade:
          description: G-Max Cannonade lingers.
          type: boolean
          default: false
          x-editions: ["8"]
        volcalith:
          description: G-Max Volcalith lingers.
          type: boolean
          default: false
          x-editions: ["8"]
    PokemonOddsRequest:
      type: object
      required: ["attacker","defender"]
      additionalProperties: false
      properties:
        gen:
          description: "The generation, 1 to 9, or Pokémon Champions."
          enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
          default: "9"
        format:
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          type: string
          minLength: 1
          maxLength: 60
        attacker:
          description: It acts every turn; its HP and status never change.
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        defender:
          description: It does nothing, and stays in.
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        moves:
          description: "In place of `move`: one a turn, the last repeating. A status move may only change stages."
          type: array
          items:
            anyOf:
              - description: The move.
                type: string
              - $ref: "#/components/schemas/PokemonMoveChoice"
          minItems: 1
          maxItems: 16
        move:
          description: The move of every turn. `hits` fixes the count, with one accuracy check.
          anyOf:
            - description: The move.
              type: string
            - $ref: "#/components/schemas/PokemonMoveChoice"
        accuracyStage:
          description: The attacker's accuracy stage.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        focusEnergy:
          description: The attacker has used Focus Energy.
          type: boolean
          default: false
        partner:
          description: A second attacker, which acts after the first. It makes the game Doubles.
          $ref: "#/components/schemas/PokemonPartner"
          x-editions: ["3","4","5","6","7","8","9","champions"]
        field:
          description: Weather, terrain and each side.
          $ref: "#/components/schemas/PokemonField"
        turns:
          description: "Default: the length of the longest `moves`; for /odds, at least 4."
          type: integer
          minimum: 1
          maximum: 16
        evasionStage:
          description: The defender's evasion stage.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        accuracy:
          description: If false, nothing misses.
          type: boolean
          default: true
        crits:
          description: If false, no critical hit lands unless it is certain.
          type: boolean
          default: true
        activate:
          description: "Fills in what entering the field would set: `true` for all, or a list. A key that is given wins, and `notes` reports each change."
          anyOf:
            - type: array
              items:
                type: string
                enum: ["mega","weather","terrain","boosterEnergy","intimidate","ability","orb"]
            - description: All, or none.
              type: boolean
    PokemonPartner:
      type: object
      required: ["attacker"]
      additionalProperties: false
      properties:
        attacker:
          description: The second attacker.
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        moves:
          description: "In place of `move`: one a turn, the last repeating. A status move may only change stages."
          type: array
          items:
            anyOf:
              - description: The move.
                type: string
              - $ref: "#/components/schemas/PokemonMoveChoice"
          minItems: 1
          maxItems: 16
        move:
          description: The move of every turn. `hits` fixes the count, with one accuracy check.
          anyOf:
            - description: The move.
              type: string
            - $ref: "#/components/schemas/PokemonMoveChoice"
        accuracyStage:
          description: The attacker's accuracy stage.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        focusEnergy:
          description: The attacker has used Focus Energy.
          type: boolean
          default: false
    PokemonSolveRequest:
      type: object
      required: ["pokemon","goals"]
      additionalProperties: false
      properties:
        gen:
          description: "The generation, 1 to 9, or Pokémon Champions."
          enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
          default: "9"
        format:
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          type: string
          minLength: 1
          maxLength: 60
        pokemon:
          description: "The Pokémon to train. Its `evs` are minimums."
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        natures:
          description: "Natures to choose from, the preferred first. Default: its own."
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 25
        budget:
          description: "The highest total. Default: 508; in Champions, 66."
          type: integer
          minimum: 0
          maximum: 510
        goals:
          description: What the spread must do.
          type: array
          items:
            anyOf:
              - $ref: "#/components/schemas/PokemonSurviveGoal"
              - $ref: "#/components/schemas/PokemonKOGoal"
              - $ref: "#/components/schemas/PokemonOutspeedGoal"
          minItems: 1
          maxItems: 8
    PokemonSurviveGoal:
      type: object
      required: ["kind","attacker"]
      additionalProperties: false
      properties:
        kind:
          description: What is to be met.
          type: string
          enum: ["survive"]
        attacker:
          description: "Whose attacks the Pokémon is to survive."
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        moves:
          description: "In place of `move`: one a turn, the last repeating. A status move may only change stages."
          type: array
          items:
            anyOf:
              - description: The move.
                type: string
              - $ref: "#/components/schemas/PokemonMoveChoice"
          minItems: 1
          maxItems: 16
        move:
          description: The move of every turn. `hits` fixes the count, with one accuracy check.
          anyOf:
            - description: The move.
              type: string
            - $ref: "#/components/schemas/PokemonMoveChoice"
        accuracyStage:
          description: The attacker's accuracy stage.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        focusEnergy:
          description: The attacker has used Focus Energy.
          type: boolean
          default: false
        partner:
          description: A second attacker, which acts after the first. It makes the game Doubles.
          $ref: "#/components/schemas/PokemonPartner"
          x-editions: ["3","4","5","6","7","8","9","champions"]
        field:
          description: Weather, terrain and each side.
          $ref: "#/components/schemas/PokemonField"
        turns:
          description: "Default: the length of the longest `moves`; for /odds, at least 4."
          type: integer
          minimum: 1
          maximum: 16
        evasionStage:
          description: The defender's evasion stage.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        accuracy:
          description: If true, moves can miss.
          type: boolean
          default: false
        crits:
          description: If true, critical hits land by chance.
          type: boolean
          default: false
        chance:
          description: The least chance that will do, after the last turn; above 0.
          type: number
          minimum: 0
          maximum: 1
          default: 1
        self:
          description: "Keys that replace the Pokémon's, here only."
          $ref: "#/components/schemas/PokemonStance"
        activate:
          description: "Fills in what entering the field would set: `true` for all, or a list. A key that is given wins, and `notes` reports each change."
          anyOf:
            - type: array
              items:
                type: string
                enum: ["mega","weather","terrain","boosterEnergy","intimidate","ability","orb"]
            - description: All, or none.
              type: boolean
    PokemonStance:
      type: object
      additionalProperties: false
      properties:
        boosts:
          description: Stat stages.
          $ref: "#/components/schemas/PokemonBoosts"
        status:
          description: Status condition.
          type: string
          enum: ["brn","par","psn","tox","slp","frz"]
        teraType:
          description: Tera type.
          type: string
          enum: ["Normal","Fire","Water","Electric","Grass","Ice","Fighting","Poison","Ground","Flying","Psychic","Bug","Rock","Ghost","Dragon","Dark","Steel","Fairy","Stellar"]
          x-editions: ["9"]
        isTerastallized:
          description: "Default: true if `teraType` is given here."
          type: boolean
          x-editions: ["9"]
        abilityOn:
          description: The ability has been set off.
          type: boolean
          x-editions: ["3","4","5","6","7","8","9","champions"]
        boostedStat:
          description: What Protosynthesis or Quark Drive boosts.
          type: string
          enum: ["auto","atk","def","spa","spd","spe"]
          x-editions: ["9"]
        isDynamaxed:
          description: Dynamaxed or Gigantamaxed.
          enum: [false,"false",true,"true","gmax"]
          x-editions: ["8"]
    PokemonKOGoal:
      type: object
      required: ["kind","defender"]
      additionalProperties: false
      properties:
        kind:
          description: What is to be met.
          type: string
          enum: ["ko"]
        defender:
          description: "Whom the Pokémon is to knock out."
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        moves:
          description: "In place of `move`: one a turn, the last repeating. A status move may only change stages."
          type: array
          items:
            anyOf:
              - description: The move.
                type: string
              - $ref: "#/components/schemas/PokemonMoveChoice"
          minItems: 1
          maxItems: 16
        move:
          description: The move of every turn. `hits` fixes the count, with one accuracy check.
          anyOf:
            - description: The move.
              type: string
            - $ref: "#/components/schemas/PokemonMoveChoice"
        accuracyStage:
          description: The attacker's accuracy stage.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        focusEnergy:
          description: The attacker has used Focus Energy.
          type: boolean
          default: false
        partner:
          description: A second attacker, which acts after the first. It makes the game Doubles.
          $ref: "#/components/schemas/PokemonPartner"
          x-editions: ["3","4","5","6","7","8","9","champions"]
        field:
          description: Weather, terrain and each side.
          $ref: "#/components/schemas/PokemonField"
        turns:
          description: "Default: the length of the longest `moves`; for /odds, at least 4."
          type: integer
          minimum: 1
          maximum: 16
        evasionStage:
          description: The defender's evasion stage.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        accuracy:
          description: If true, moves can miss.
          type: boolean
          default: false
        crits:
          description: If true, critical hits land by chance.
          type: boolean
          default: false
        chance:
          description: The least chance that will do, after the last turn; above 0.
          type: number
          minimum: 0
          maximum: 1
          default: 1
        self:
          description: "Keys that replace the Pokémon's, here only."
          $ref: "#/components/schemas/PokemonStance"
        activate:
          description: "Fills in what entering the field would set: `true` for all, or a list. A key that is given wins, and `notes` reports each change."
          anyOf:
            - type: array
              items:
                type: string
                enum: ["mega","weather","terrain","boosterEnergy","intimidate","ability","orb"]
            - description: All, or none.
              type: boolean
    PokemonOutspeedGoal:
      type: object
      required: ["kind","target"]
      additionalProperties: false
      properties:
        kind:
          description: What is to be met.
          type: string
          enum: ["outspeed"]
        target:
          description: "Whom the Pokémon, on `attackerSide`, is to move before. A tie will not do."
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        field:
          description: Weather, terrain and each side.
          $ref: "#/components/schemas/PokemonField"
        self:
          description: "Keys that replace the Pokémon's, here only."
          $ref: "#/components/schemas/PokemonStance"
        activate:
          description: "Fills in what entering the field would set: `true` for all, or a list. A key that is given wins, and `notes` reports each change."
          anyOf:
            - type: array
              items:
                type: string
                enum: ["mega","weather","terrain","boosterEnergy","intimidate","ability","orb"]
            - description: All, or none.
              type: boolean
    PokemonStatsRequest:
      type: object
      required: ["pokemon"]
      additionalProperties: false
      properties:
        gen:
          description: "The generation, 1 to 9, or Pokémon Champions."
          enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
          default: "9"
        format:
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          type: string
          minLength: 1
          maxLength: 60
        pokemon:
          description: "The Pokémon. It stands on `attackerSide`, with no foe."
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        field:
          description: Weather, terrain and each side.
          $ref: "#/components/schemas/PokemonField"
        activate:
          description: "Fills in what entering the field would set: `true` for all, or a list. A key that is given wins, and `notes` reports each change."
          anyOf:
            - type: array
              items:
                type: string
                enum: ["mega","weather","terrain","boosterEnergy","intimidate","ability","orb"]
            - description: All, or none.
              type: boolean
    PokemonParseTeamsRequest:
      type: object
      required: ["paste"]
      additionalProperties: false
      properties:
        gen:
          description: "The generation, 1 to 9, or Pokémon Champions."
          enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
          default: "9"
        format:
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          type: string
          minLength: 1
          maxLength: 60
        paste:
          description: One or more teams, in Showdown's export or packed format.
          type: string
          maxLength: 65536
        level:
          description: "The level of a pasted set that has no `Level:` line."
          type: integer
          minimum: 1
          maximum: 100
    PokemonInferRequest:
      type: object
      required: ["pokemon","observations"]
      additionalProperties: false
      properties:
        gen:
          description: "The generation, 1 to 9, or Pokémon Champions."
          enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
          default: "9"
        format:
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          type: string
          minLength: 1
          maxLength: 60
        pokemon:
          description: What is known of the opponent. A stat given in `evs`, even as 0, is fixed.
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        natures:
          description: "Natures to try. Default: its own if given, else all."
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 25
        items:
          description: "Items to try, null being none. Default: its own; else the `format`'s; else none."
          type: array
          items:
            anyOf:
              - type: string
              - type: "null"
          minItems: 1
          maxItems: 16
        anyItem:
          description: "In place of `items`: try none, and every item that changes the damage of a hit."
          type: boolean
          default: false
        abilities:
          description: "Abilities to try. Default: its own; else the `format`'s; else its first."
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 16
        observations:
          description: "The hits seen, each the move alone: no hazard or healing."
          type: array
          items:
            $ref: "#/components/schemas/PokemonObservation"
          minItems: 1
          maxItems: 8
    PokemonObservation:
      type: object
      required: ["move"]
      additionalProperties: false
      properties:
        attacker:
          description: "The known Pokémon, if the opponent was hit."
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        defender:
          description: "The known Pokémon, if the opponent attacked."
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
        move:
          description: The move, with `hits` and `isCrit` as they were seen.
          anyOf:
            - description: The move.
              type: string
            - $ref: "#/components/schemas/PokemonMoveChoice"
        field:
          description: Weather, terrain and each side.
          $ref: "#/components/schemas/PokemonField"
        self:
          description: "Keys that replace the Pokémon's, here only."
          $ref: "#/components/schemas/PokemonStance"
        activate:
          description: "Fills in what entering the field would set: `true` for all, or a list. A key that is given wins, and `notes` reports each change."
          anyOf:
            - type: array
              items:
                type: string
                enum: ["mega","weather","terrain","boosterEnergy","intimidate","ability","orb"]
            - description: All, or none.
              type: boolean
        damage:
          description: The exact HP lost, from `curHP` or from full HP. All of it is a faint, which any higher roll fits too.
          type: integer
          minimum: 0
          maximum: 9999
        fromPercent:
          description: The defender's bar before; default 100.
          type: integer
          minimum: 1
          maximum: 100
        toPercent:
          description: "In place of `damage`: the defender's bar after; 0 is a faint."
          type: integer
          minimum: 0
          maximum: 100
    PokemonReplayRequest:
      type: object
      required: ["log"]
      additionalProperties: false
      properties:
        log:
          description: One battle, or a list of the games of one match. Each is protocol text, the replay site's JSON, or the page that "Download replay" saves.
          anyOf:
            - anyOf:
                - description: Protocol text, a saved page, or JSON as text.
                  type: string
                  minLength: 1
                  maxLength: 1048576
                - description: The replay site's JSON.
                  type: object
                  additionalProperties: true
            - type: array
              items:
                anyOf:
                  - description: Protocol text, a saved page, or JSON as text.
                    type: string
                    minLength: 1
                    maxLength: 1048576
                  - description: The replay site's JSON.
                    type: object
                    additionalProperties: true
              minItems: 1
              maxItems: 5
        format:
          description: "Whose usage gives `candidates`. Default: the log's tier."
          type: string
          minLength: 1
          maxLength: 60
        team:
          description: Your own sets, as a paste or a list. They go to the side whose species they match.
          anyOf:
            - type: array
              items:
                anyOf:
                  - description: Species or forme.
                    type: string
                  - $ref: "#/components/schemas/Pokemon"
              minItems: 1
              maxItems: 24
            - type: string
              minLength: 1
              maxLength: 60000
        teams:
          description: "In place of `team`: the true sets of either side or both, matched by species."
          $ref: "#/components/schemas/PokemonReplayTeams"
    PokemonReplayTeams:
      type: object
      additionalProperties: false
      properties:
        p1:
          description: The first game's p1.
          anyOf:
            - type: array
              items:
                anyOf:
                  - description: Species or forme.
                    type: string
                  - $ref: "#/components/schemas/Pokemon"
              minItems: 1
              maxItems: 24
            - type: string
              minLength: 1
              maxLength: 60000
        p2:
          description: Its p2.
          anyOf:
            - type: array
              items:
                anyOf:
                  - description: Species or forme.
                    type: string
                  - $ref: "#/components/schemas/Pokemon"
              minItems: 1
              maxItems: 24
            - type: string
              minLength: 1
              maxLength: 60000
    PokemonMatrixRequest:
      type: object
      required: ["team","opponents"]
      additionalProperties: false
      properties:
        gen:
          description: "The generation, 1 to 9, or Pokémon Champions."
          enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
          default: "9"
        format:
          description: A format's id, or a short name such as `ou` or `vgc`. It gives the defaults of `gen`, `gameType`, each `level` and each `ability`.
          type: string
          minLength: 1
          maxLength: 60
        team:
          description: Sets with `moves`, or a paste. A paste's Tera types are not applied.
          anyOf:
            - type: array
              items:
                anyOf:
                  - description: Species or forme.
                    type: string
                  - $ref: "#/components/schemas/Pokemon"
              minItems: 1
              maxItems: 24
            - type: string
              minLength: 1
              maxLength: 60000
        opponents:
          description: The same for the other team.
          anyOf:
            - type: array
              items:
                anyOf:
                  - description: Species or forme.
                    type: string
                  - $ref: "#/components/schemas/Pokemon"
              minItems: 1
              maxItems: 24
            - type: string
              minLength: 1
              maxLength: 60000
        level:
          description: The level of each set that states none.
          type: integer
          minimum: 1
          maximum: 100
        field:
          description: "`attackerSide` is the team's and `defenderSide` the opponents', whoever attacks."
          $ref: "#/components/schemas/PokemonField"
        activate:
          description: "Fills in what entering the field would set: `true` for all, or a list. A key that is given wins, and `notes` reports each change."
          anyOf:
            - type: array
              items:
                type: string
                enum: ["mega","weather","terrain","boosterEnergy","intimidate","ability","orb"]
            - description: All, or none.
              type: boolean
    PokemonThreatsRequest:
      type: object
      required: ["format","team"]
      additionalProperties: false
      properties:
        gen:
          description: "The generation, 1 to 9, or Pokémon Champions."
          enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
          default: "9"
        format:
          description: A format's id, or a short name such as `ou` or `vgc`.
          type: string
          minLength: 1
          maxLength: 60
        top:
          description: "How many of the most used species to meet. Default: 50."
          type: integer
          minimum: 1
          maximum: 200
        opponents:
          description: "In place of `top`: species, or Pokémon whose keys hold for every variant."
          type: array
          items:
            anyOf:
              - description: Species or forme.
                type: string
              - $ref: "#/components/schemas/Pokemon"
          minItems: 1
          maxItems: 200
        field:
          description: "`attackerSide` is yours and `defenderSide` the format's, whoever attacks."
          $ref: "#/components/schemas/PokemonField"
        activate:
          description: "As for `/v1/pokemon/damage`, matchup by matchup. Default: true."
          anyOf:
            - type: array
              items:
                type: string
                enum: ["mega","weather","terrain","boosterEnergy","intimidate","ability","orb"]
            - description: All, or none.
              type: boolean
        team:
          description: Up to six sets with `moves`, or a paste. A paste's Tera types are not applied.
          anyOf:
            - type: array
              items:
                anyOf:
                  - description: Species or forme.
                    type: string
                  - $ref: "#/components/schemas/Pokemon"
              minItems: 1
              maxItems: 6
            - type: string
              minLength: 1
              maxLength: 60000
    PokemonSpeedsRequest:
      type: object
      required: ["format"]
      additionalProperties: false
      properties:
        gen:
          description: "The generation, 1 to 9, or Pokémon Champions."
          enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
          default: "9"
        format:
          description: A format's id, or a short name such as `ou` or `vgc`.
          type: string
          minLength: 1
          maxLength: 60
        top:
          description: "How many of the most used species to meet. Default: 50."
          type: integer
          minimum: 1
          maximum: 200
        opponents:
          description: "In place of `top`: species, or Pokémon whose keys hold for every variant."
          type: array
          items:
            anyOf:
              - description: Species or forme.
                type: string
              - $ref: "#/components/schemas/Pokemon"
          minItems: 1
          maxItems: 200
        field:
          description: "`attackerSide` is yours and `defenderSide` the format's, whoever attacks."
          $ref: "#/components/schemas/PokemonField"
        activate:
          description: "As for `/v1/pokemon/damage`, matchup by matchup. Default: true."
          anyOf:
            - type: array
              items:
                type: string
                enum: ["mega","weather","terrain","boosterEnergy","intimidate","ability","orb"]
            - description: All, or none.
              type: boolean
        pokemon:
          description: "A Pokémon to place among the tiers."
          anyOf:
            - description: Species or forme.
              type: string
            - $ref: "#/components/schemas/Pokemon"
    DndDiceRequest:
      type: object
      required: ["expression"]
      additionalProperties: false
      properties:
        expression:
          description: "Integers, dice, `+ - * /`, parentheses, `max(a, b)` and `min(a, b)`. A dice term is `[N]dS`, then in this order: `roX` or `rrX`; `miN`; `maN`; one of `khN klN dhN dlN pX`; and one of `! eX xNX`. `csX` takes the place of the last two."
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        explodeDepth:
          description: The most dice that an exploding die adds.
          type: integer
          minimum: 0
          maximum: 20
          default: 5
        atLeast:
          description: Also gives the `chance` of this total or more.
          type: integer
          minimum: -1000000000
          maximum: 1000000000
        atMost:
          description: Also gives the `chance` of this total or less.
          type: integer
          minimum: -1000000000
          maximum: 1000000000
        exactly:
          description: Also gives the `chance` of just this total.
          type: integer
          minimum: -1000000000
          maximum: 1000000000
        versus:
          description: An opposing roll, in the same notation. Also gives the `contest`.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
    DndDprRequest:
      type: object
      additionalProperties: false
      properties:
        rules:
          description: "The edition: its monsters, weapons and class features, and its form of Great Weapon Fighting."
          enum: [2014,"2014",2024,"2024"]
          default: "2014"
        target:
          description: Whom the damage is dealt to; by default AC 15 with no defences.
          $ref: "#/components/schemas/DndTarget"
        rounds:
          description: Rounds of one turn each. Damage goes on after the target drops.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        explodeDepth:
          description: The most dice that an exploding die adds.
          type: integer
          minimum: 0
          maximum: 20
          default: 5
        acRange:
          description: "`[low, high]`: gives the damage per round at each of these ACs."
          type: array
          items:
            description: An AC.
            type: integer
            minimum: 0
            maximum: 50
          minItems: 2
          maxItems: 2
        attacks:
          description: Attack rolls, made in this order; at most 40 a round.
          type: array
          items:
            $ref: "#/components/schemas/DndAttack"
          maxItems: 30
        riders:
          description: Extra damage on a hit, such as Hex, Sneak Attack or Divine Smite.
          type: array
          items:
            $ref: "#/components/schemas/DndRider"
          maxItems: 16
        saves:
          description: Effects that force a saving throw, once a round.
          type: array
          items:
            $ref: "#/components/schemas/DndSave"
          maxItems: 16
        automatic:
          description: Damage that needs no roll to hit, such as Magic Missile.
          type: array
          items:
            $ref: "#/components/schemas/DndAutomatic"
          maxItems: 16
        turns:
          description: Turns to choose from, the best first. A round takes the first whose entries can all act, by their `recharge`, `uses` and `inRounds`. An entry that no turn names acts beside it.
          type: array
          items:
            description: What one turn uses, in order.
            type: array
            items:
              description: The `name` of one or more entries.
              type: string
              maxLength: 100
            minItems: 1
            maxItems: 64
          maxItems: 64
        explain:
          description: Adds the working to the reply, as `steps`.
          type: boolean
          default: false
    DndTarget:
      type: object
      additionalProperties: false
      properties:
        monster:
          description: A monster of these `rules`. It supplies each key that is not given.
          type: string
        ac:
          description: Armor Class; by default the monster's, or 15.
          type: integer
          minimum: 0
          maximum: 50
        hp:
          description: Hit points, for each round's `killChance`.
          type: integer
          minimum: 1
          maximum: 100000
        saveBonuses:
          description: Bonuses to saving throws; each is by default the monster's, or 0.
          $ref: "#/components/schemas/DndSaveBonuses"
        resistances:
          description: Types of damage that are halved.
          type: array
          items:
            anyOf:
              - description: The type of damage.
                type: string
                enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
              - $ref: "#/components/schemas/DndDefense"
          maxItems: 32
        immunities:
          description: Types of damage that do nothing.
          type: array
          items:
            anyOf:
              - description: The type of damage.
                type: string
                enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
              - $ref: "#/components/schemas/DndDefense"
          maxItems: 32
        vulnerabilities:
          description: Types of damage that are doubled.
          type: array
          items:
            anyOf:
              - description: The type of damage.
                type: string
                enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
              - $ref: "#/components/schemas/DndDefense"
          maxItems: 32
        conditionImmunities:
          description: Conditions that it cannot have. Only `prone` and `stunned` have an effect.
          type: array
          items:
            type: string
            enum: ["blinded","charmed","deafened","exhaustion","frightened","grappled","incapacitated","invisible","paralyzed","petrified","poisoned","prone","restrained","stunned","unconscious"]
        cover:
          description: "+2 or +5 to AC and Dexterity saves. Every `ac` is before cover."
          type: string
          enum: ["none","half","threeQuarters"]
          default: none
        magicResistance:
          description: It has advantage on `magical` saves.
          type: boolean
        evasion:
          description: A Dexterity save for half deals half on a failure and none on a success.
          type: boolean
        regeneration:
          description: It regains hit points after each round, which `killChance` counts. An `amount` of 0 clears a monster's.
          anyOf:
            - description: The hit points that it regains on each of its turns.
              type: integer
              minimum: 0
              maximum: 100000
            - $ref: "#/components/schemas/DndRegeneration"
        undeadFortitude:
          description: A Constitution save, against 5 + the damage, leaves it 1 hit point, unless the blow is radiant or a crit. `killChance` counts it.
          type: boolean
        limitedMagicImmunity:
          description: Entries with a `spellLevel` of this or lower do nothing to it; 0 for none.
          type: integer
          minimum: 0
          maximum: 9
        greaterMagicResistance:
          description: Attacks with a `spellLevel` miss it, and it succeeds on such saves.
          type: boolean
    DndSaveBonuses:
      type: object
      additionalProperties: false
      properties:
        str:
          description: Strength.
          type: integer
          minimum: -50
          maximum: 50
        dex:
          description: Dexterity.
          type: integer
          minimum: -50
          maximum: 50
        con:
          description: Constitution.
          type: integer
          minimum: -50
          maximum: 50
        int:
          description: Intelligence.
          type: integer
          minimum: -50
          maximum: 50
        wis:
          description: Wisdom.
          type: integer
          minimum: -50
          maximum: 50
        cha:
          description: Charisma.
          type: integer
          minimum: -50
          maximum: 50
    DndDefense:
      type: object
      required: ["type"]
      additionalProperties: false
      properties:
        type:
          description: The type of damage.
          type: string
          enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
        nonmagical:
          description: It applies only to attacks that are not `magical`, and never to saves.
          type: boolean
          default: false
        unless:
          description: "With `nonmagical`: nor does it apply to attacks of this `material`."
          type: string
          enum: ["silvered","adamantine"]
    DndRegeneration:
      type: object
      required: ["amount"]
      additionalProperties: false
      properties:
        amount:
          description: The hit points that it regains on each of its turns.
          type: integer
          minimum: 0
          maximum: 100000
        stoppedBy:
          description: Types of damage that stop it for a turn.
          type: array
          items:
            type: string
            enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
    DndAttack:
      type: object
      required: ["toHit","damage"]
      additionalProperties: false
      properties:
        name:
          description: A label, which the reply echoes. `turns` and `after` go by it.
          type: string
          maxLength: 100
        toHit:
          description: The bonus to the attack roll.
          type: integer
          minimum: -50
          maximum: 50
        damage:
          description: Dice with type tags, as in `2d6+5 [slashing] + 1d6 [fire]`. The first tag is the main type; damage with none meets only a defence against all weapons.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        count:
          description: Separate attack rolls.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        inRounds:
          description: The rounds in which it acts; by default all.
          type: array
          items:
            description: A round, counted from 1.
            type: integer
            minimum: 1
            maximum: 1000
          maxItems: 100
        when:
          description: It acts only if an earlier attack of this turn was a crit, if none was, or if one hit, or missed.
          type: string
          enum: ["always","afterCrit","noCrit","afterHit","afterMiss"]
          default: always
        follows:
          description: The `attacks` that `when` looks back on; by default the `always` ones.
          type: array
          items:
            description: An index, counted from 0.
            type: integer
            minimum: 0
            maximum: 29
          maxItems: 100
        reactionChance:
          description: Makes it a reaction, taken after the turn with this chance. It is another turn for `perTurn` and Savage Attacker.
          type: number
          minimum: 0
          maximum: 1
        advantage:
          description: The better of two d20.
          type: boolean
          default: false
        disadvantage:
          description: The worse of two d20. Any advantage and any disadvantage cancel.
          type: boolean
          default: false
        elvenAccuracy:
          description: With net advantage, the best of three d20.
          type: boolean
          default: false
        halflingLuck:
          description: One natural 1 among the d20 is rerolled once.
          type: boolean
          default: false
        bonusDice:
          description: "Added to the roll: `1d4` for Bless, `-1d4` for Bane."
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        critRange:
          description: The lowest natural roll that crits, whatever the AC.
          type: integer
          minimum: 2
          maximum: 20
          default: 20
        autoCrit:
          description: Every hit is a crit.
          type: boolean
          default: false
        critDamage:
          description: Damage added on a crit, rolled once.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        greatWeaponFighting:
          description: The dice of `damage` and `critDamage` gain `ro<3` (2014) or `mi3` (2024).
          type: boolean
          default: false
        savageAttacker:
          description: The turn's first such hit rolls its main-type damage twice and keeps the higher.
          type: boolean
          default: false
        powerAttack:
          description: "-5 to hit, +10 damage."
          type: boolean
          default: false
        graze:
          description: Main-type damage on a miss.
          type: integer
          minimum: 0
          maximum: 50
          default: 0
        vex:
          description: A hit that deals damage gives the next roll advantage, this round or the next.
          type: boolean
          default: false
        topple:
          description: The DC of a save after each hit, or the target is prone until the round ends.
          type: integer
          minimum: 1
          maximum: 50
        toppleAbility:
          description: The ability of that save.
          type: string
          enum: ["str","dex","con","int","wis","cha"]
          default: con
        vexOnMiss:
          description: A miss gives advantage as a hit with `vex` does.
          type: boolean
          default: false
        piercer:
          description: The turn's first such hit rolls the lowest of the first dice of `damage` again, if it shows half its sides or less.
          type: boolean
          default: false
        crusher:
          description: A crit gives the rest of the round's attack rolls advantage.
          type: boolean
          default: false
        otherTarget:
          description: Each roll is at another enemy. It takes nothing that was done to the target, carries only riders with no limit, and sets nothing off.
          type: boolean
          default: false
        ranged:
          description: Made from beyond 5 feet, so a prone target gives disadvantage, not advantage.
          type: boolean
          default: false
        magical:
          description: It passes `nonmagical` defences.
          type: boolean
          default: false
        material:
          description: It passes the `nonmagical` defences that have this as their `unless`.
          type: string
          enum: ["silvered","adamantine"]
        onMiss:
          description: "`half`: a miss deals half of `damage`, as a successful save would."
          type: string
          enum: ["none","half"]
          default: none
        followUp:
          description: Separate damage after a hit, which is never doubled.
          $ref: "#/components/schemas/DndFollowUp"
        recharge:
          description: Once used, it is spent until a d6, rolled as each later turn starts, shows this or more. By default it is never spent.
          type: integer
          minimum: 2
          maximum: 6
        uses:
          description: How often it can be used in a fight; by default without limit.
          type: integer
          minimum: 1
          maximum: 20
        spellLevel:
          description: It is a spell cast at this level, 0 for a cantrip. Only a target's `limitedMagicImmunity` and `greaterMagicResistance` ask.
          type: integer
          minimum: 0
          maximum: 9
        secondTurn:
          description: It acts in a second turn of the round, where `perTurn` and `when` start afresh.
          type: boolean
          default: false
        castsAnew:
          description: Whenever it acts, `after` starts afresh for the entries of its `name`.
          type: boolean
          default: false
        ignoresCover:
          description: The target's `cover` does nothing against it.
          type: boolean
          default: false
        elementalAdept:
          description: It meets no resistance to this type, and its own dice of that type gain `mi2`.
          type: string
          enum: ["acid","cold","fire","lightning","thunder"]
        save:
          description: A save after each hit. It is not magical, and its damage is separate and never doubled.
          $ref: "#/components/schemas/DndSavingThrow"
    DndFollowUp:
      type: object
      required: ["damage"]
      additionalProperties: false
      properties:
        damage:
          description: Dice with type tags.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        chance:
          description: The chance that it comes.
          type: number
          minimum: 0
          maximum: 1
          default: 1
        oncePerRound:
          description: Of all hits that say so, only the round's first brings its follow-up.
          type: boolean
          default: false
        otherTarget:
          description: Another enemy takes it.
          type: boolean
          default: false
    DndSavingThrow:
      type: object
      required: ["dc","ability","damage"]
      additionalProperties: false
      properties:
        dc:
          description: The save succeeds on this total or more; 1 and 20 are not special.
          type: integer
          minimum: 1
          maximum: 50
        ability:
          description: The ability with which the target saves.
          type: string
          enum: ["str","dex","con","int","wis","cha"]
        damage:
          description: Dice with type tags, rolled once for all targets.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        onSave:
          description: The damage on a successful save.
          type: string
          enum: ["half","none"]
          default: half
    DndRider:
      type: object
      additionalProperties: false
      properties:
        name:
          description: A label, which the reply echoes. `turns` and `after` go by it.
          type: string
          maxLength: 100
        damage:
          description: Part of the hit, so its dice double on a crit. Untagged terms take the attack's main type.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        "on":
          description: The `attacks` that can carry it; by default all.
          type: array
          items:
            description: An index, counted from 0.
            type: integer
            minimum: 0
            maximum: 29
          maxItems: 100
        perTurn:
          description: The most uses in a turn; by default no limit.
          type: integer
          minimum: 1
          maximum: 20
        uses:
          description: The most uses in the fight; by default no limit.
          type: integer
          minimum: 0
          maximum: 100
        policy:
          description: It is spent on any hit; on crits; or on crits and the round's last chance.
          type: string
          enum: ["firstHit","critOnly","critOrLast"]
          default: firstHit
        inRounds:
          description: The rounds in which it acts; by default all.
          type: array
          items:
            description: A round, counted from 1.
            type: integer
            minimum: 1
            maximum: 1000
          maxItems: 100
        spellLevel:
          description: It is a spell cast at this level, 0 for a cantrip. Only a target's `limitedMagicImmunity` and `greaterMagicResistance` ask.
          type: integer
          minimum: 0
          maximum: 9
        first:
          description: What its first uses of the fight deal in place of `damage`, as higher slots do.
          type: array
          items:
            $ref: "#/components/schemas/DndRiderStage"
          maxItems: 8
        stun:
          description: The DC of a Constitution save against Stunning Strike, as these `rules` have it. None is spent on a target that is stunned or immune.
          type: integer
          minimum: 1
          maximum: 50
        double:
          description: The DC of a Constitution save, or all the hit's damage is doubled before defences.
          type: integer
          minimum: 1
          maximum: 50
        prone:
          description: The target is prone until the round ends.
          type: boolean
          default: false
        reroll:
          description: It is spent on a miss without net disadvantage, to roll one plain d20 again.
          type: boolean
          default: false
        precision:
          description: It is spent on a near miss, but no natural 1, to add a die to the roll.
          $ref: "#/components/schemas/DndPrecision"
    DndRiderStage:
      type: object
      required: ["uses","damage"]
      additionalProperties: false
      properties:
        uses:
          description: So many uses.
          type: integer
          minimum: 1
          maximum: 20
        damage:
          description: What each of them deals.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
    DndPrecision:
      type: object
      required: ["die","within"]
      additionalProperties: false
      properties:
        die:
          description: The sides of the die.
          type: integer
          minimum: 2
          maximum: 20
        within:
          description: The most by which a miss may fall short and take it.
          type: integer
          minimum: 1
          maximum: 20
    DndSave:
      type: object
      required: ["dc","ability","damage"]
      additionalProperties: false
      properties:
        name:
          description: A label, which the reply echoes. `turns` and `after` go by it.
          type: string
          maxLength: 100
        dc:
          description: The save succeeds on this total or more; 1 and 20 are not special.
          type: integer
          minimum: 1
          maximum: 50
        ability:
          description: The ability with which the target saves.
          type: string
          enum: ["str","dex","con","int","wis","cha"]
        damage:
          description: Dice with type tags, rolled once for all targets.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        onSave:
          description: The damage on a successful save.
          type: string
          enum: ["half","none"]
          default: half
        targets:
          description: Copies of the target, which each save alone.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        count:
          description: Separate saves, each with its own roll of the damage.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        magical:
          description: A target with `magicResistance` has advantage.
          type: boolean
          default: true
        advantage:
          description: The target saves with advantage.
          type: boolean
          default: false
        disadvantage:
          description: The target saves with disadvantage.
          type: boolean
          default: false
        bonusDice:
          description: "Added to the target's save: `-1d4` for Bane."
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        inRounds:
          description: The rounds in which it acts; by default all.
          type: array
          items:
            description: A round, counted from 1.
            type: integer
            minimum: 1
            maximum: 1000
          maxItems: 100
        recharge:
          description: Once used, it is spent until a d6, rolled as each later turn starts, shows this or more. By default it is never spent.
          type: integer
          minimum: 2
          maximum: 6
        uses:
          description: How often it can be used in a fight; by default without limit.
          type: integer
          minimum: 1
          maximum: 20
        after:
          description: It acts only once an attack of the same `name` has hit; or only on targets that have failed every save of that `name`. Both start afresh whenever the earliest entry of that name acts again.
          type: string
          enum: ["hit","failedSaves"]
        spellLevel:
          description: It is a spell cast at this level, 0 for a cantrip. Only a target's `limitedMagicImmunity` and `greaterMagicResistance` ask.
          type: integer
          minimum: 0
          maximum: 9
        reactionChance:
          description: Makes it a reaction, taken after the turn with this chance. It is another turn for `perTurn` and Savage Attacker.
          type: number
          minimum: 0
          maximum: 1
        secondTurn:
          description: It acts in a second turn of the round, where `perTurn` and `when` start afresh.
          type: boolean
          default: false
        castsAnew:
          description: Whenever it acts, `after` starts afresh for the entries of its `name`.
          type: boolean
          default: false
        ignoresCover:
          description: The target's `cover` does nothing against it.
          type: boolean
          default: false
        elementalAdept:
          description: It meets no resistance to this type, and its own dice of that type gain `mi2`.
          type: string
          enum: ["acid","cold","fire","lightning","thunder"]
    DndAutomatic:
      type: object
      required: ["damage"]
      additionalProperties: false
      properties:
        name:
          description: A label, which the reply echoes. `turns` and `after` go by it.
          type: string
          maxLength: 100
        damage:
          description: Dice with type tags.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        count:
          description: Separate rolls, which each meet the defences alone.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        targets:
          description: Copies of the target, which share each roll.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        inRounds:
          description: The rounds in which it acts; by default all.
          type: array
          items:
            description: A round, counted from 1.
            type: integer
            minimum: 1
            maximum: 1000
          maxItems: 100
        recharge:
          description: Once used, it is spent until a d6, rolled as each later turn starts, shows this or more. By default it is never spent.
          type: integer
          minimum: 2
          maximum: 6
        uses:
          description: How often it can be used in a fight; by default without limit.
          type: integer
          minimum: 1
          maximum: 20
        after:
          description: It acts only once an attack of the same `name` has hit; or only on targets that have failed every save of that `name`. Both start afresh whenever the earliest entry of that name acts again.
          type: string
          enum: ["hit","failedSaves"]
        spellLevel:
          description: It is a spell cast at this level, 0 for a cantrip. Only a target's `limitedMagicImmunity` and `greaterMagicResistance` ask.
          type: integer
          minimum: 0
          maximum: 9
        secondTurn:
          description: It acts in a second turn of the round, where `perTurn` and `when` start afresh.
          type: boolean
          default: false
        castsAnew:
          description: Whenever it acts, `after` starts afresh for the entries of its `name`.
          type: boolean
          default: false
        ignoresCover:
          description: The target's `cover` does nothing against it.
          type: boolean
          default: false
        elementalAdept:
          description: It meets no resistance to this type, and its own dice of that type gain `mi2`.
          type: string
          enum: ["acid","cold","fire","lightning","thunder"]
    DndCharacterRequest:
      type: object
      required: ["character"]
      additionalProperties: false
      properties:
        rules:
          description: "The edition: its monsters, weapons and class features, and its form of Great Weapon Fighting."
          enum: [2014,"2014",2024,"2024"]
          default: "2014"
        target:
          description: Whom the damage is dealt to; by default AC 15 with no defences.
          $ref: "#/components/schemas/DndTarget"
        rounds:
          description: Rounds of one turn each. Damage goes on after the target drops.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        explodeDepth:
          description: The most dice that an exploding die adds.
          type: integer
          minimum: 0
          maximum: 20
          default: 5
        acRange:
          description: "`[low, high]`: gives the damage per round at each of these ACs."
          type: array
          items:
            description: An AC.
            type: integer
            minimum: 0
            maximum: 50
          minItems: 2
          maxItems: 2
        character:
          description: Who attacks.
          $ref: "#/components/schemas/DndCharacter"
        day:
          description: Several fights of `rounds` rounds, to which a character's slots and uses are dealt out.
          anyOf:
            - description: The fights between two long rests.
              type: integer
              minimum: 1
              maximum: 12
            - $ref: "#/components/schemas/DndDay"
        explain:
          description: Adds the working to the reply, as `steps`.
          type: boolean
          default: false
    DndCharacter:
      type: object
      additionalProperties: false
      properties:
        build:
          description: A stored character to start from; the keys given replace its own.
          type: string
        class:
          description: The character's one class.
          type: string
        subclass:
          description: The subclass of `class`; by default none.
          type: string
          enum: ["Berserker","Lore","Life","Land","Champion","Open Hand","Devotion","Oathbreaker","Hunter","Gloom Stalker","Thief","Assassin","Draconic","Fiend","Hexblade","Evoker","Battle Master","Eldritch Knight","Samurai","Zealot","Vengeance","Swashbuckler","Arcane Trickster","Soulknife","Bladesinger","Valor","War","Light","Fey Wanderer","Mercy","Genie"]
        classes:
          description: "In place of `class`: each class once, with 20 levels at most."
          type: array
          items:
            $ref: "#/components/schemas/DndClassLevel"
          minItems: 1
          maxItems: 12
        level:
          description: By default 1, or the sum of `classes`, whose levels are taken in order; the last class takes any surplus.
          type: integer
          minimum: 1
          maximum: 20
        abilities:
          description: Final scores. An absent one is 16; for the main attack's ability, 18 from level 4 and 20 from 8.
          $ref: "#/components/schemas/DndAbilityScores"
        weapon:
          description: "The main attack: a weapon or Unarmed Strike. By default the first class's."
          type: string
        cantrip:
          description: The main attack, in place of `weapon`. A weapon cantrip uses `weapon`, and so does the turn of an Eldritch Knight, a Bladesinger or a 2024 Valor Bard.
          type: string
        offHand:
          description: A second weapon. Both must be light, and in 2014 melee, but for Dual Wielder.
          type: string
        twoHanded:
          description: A versatile weapon is held in two hands.
          type: boolean
        magicBonus:
          description: To hit and damage with each weapon; above 0 they are magical.
          type: integer
          minimum: 0
          maximum: 3
          default: 0
        fightingStyles:
          description: They need Fighter 1, Paladin 2 or Ranger 2.
          type: array
          items:
            type: string
            enum: ["Archery","Defense","Dueling","Great Weapon Fighting","Two-Weapon Fighting"]
        feats:
          description: Each, in order, takes an ability score increase; one with none left does nothing.
          type: array
          items:
            description: A feat.
            type: string
            enum: ["Crossbow Expert","Elven Accuracy","Great Weapon Master","Polearm Master","Savage Attacker","Sharpshooter","Charger","Crusher","Dual Wielder","Elemental Adept","Piercer","Sentinel","Spell Sniper","War Caster"]
          maxItems: 64
        increases:
          description: "`free`: feats lower no score. `paid`: an absent main score has only what the feats leave it. `unlimited`: any number of feats."
          type: string
          enum: ["free","paid","unlimited"]
          default: free
        species:
          description: By default none, which in 2014 with `free` increases has a Variant Human's feat.
          type: string
          enum: ["Aasimar","Bugbear","Custom Lineage","Dragonborn","Dwarf","Elf","Gnome","Goliath","Half-Elf","Half-Orc","Halfling","Human","Orc","Tiefling","Variant Human"]
        advantage:
          description: On every attack roll.
          type: boolean
          default: false
        disadvantage:
          description: On every attack roll.
          type: boolean
          default: false
        bless:
          description: "+1d4 on every attack roll."
          type: boolean
          default: false
        hex:
          description: "1d6 necrotic on every attack."
          type: boolean
          default: false
        huntersMark:
          description: "1d6 on weapon attacks; in 2024, 1d6 force on every attack."
          type: boolean
          default: false
        firstRound:
          description: Round 1 opens the combat, and the target has not acted. Over several rounds, a 2014 Gloom Stalker has it unless it is false.
          type: boolean
        surprise:
          description: The target is surprised; it implies `firstRound`.
          type: boolean
          default: false
        powerAttack:
          description: "-5/+10 wherever a feat allows. `best` takes it if it deals more at the AC."
          type: string
          enum: ["best","on","off"]
          default: best
        mastery:
          description: "2024: a class with Weapon Mastery uses Cleave, Graze, Nick, Topple and Vex. On unless false."
          type: boolean
        rage:
          description: Barbarian 1.
          type: boolean
          default: false
        recklessAttack:
          description: Barbarian 2.
          type: boolean
          default: false
        brutalStrike:
          description: "2024 Barbarian 9, with `recklessAttack`."
          type: boolean
          default: false
        actionSurge:
          description: "Fighter 2: a second action in round 1."
          type: boolean
          default: false
        flurry:
          description: "Monk 2: Flurry of Blows in each round, while Ki lasts."
          type: boolean
          default: false
        smite:
          description: "Paladin 2: Divine Smite."
          anyOf:
            - description: Once a turn, with the highest slot.
              type: boolean
            - $ref: "#/components/schemas/DndSmite"
        sacredWeapon:
          description: Devotion Paladin 3.
          type: boolean
          default: false
        sneakAttack:
          description: Rogue 1. On unless false.
          type: boolean
        pactWeapon:
          description: "Warlock 3 (2024: 1): a melee main weapon is the pact weapon. A Hexblade has it unless it is false."
          type: boolean
        hexbladesCurse:
          description: "Hexblade Warlock 1 (2024: 3)."
          type: boolean
          default: false
        eldritchSmite:
          description: "Warlock 5: with the pact weapon, for a pact slot."
          anyOf:
            - description: Once a turn, while pact slots last.
              type: boolean
            - $ref: "#/components/schemas/DndEldritchSmite"
        maneuvers:
          description: "Battle Master 3: its dice go to `damage` (the default), or to near misses."
          type: string
          enum: ["damage","precision","none"]
        precisionWithin:
          description: "With `precision`: the most by which a miss may fall short; by default half the die."
          type: integer
          minimum: 1
          maximum: 20
        fightingSpirit:
          description: Samurai 3. On unless false.
          type: boolean
        vowOfEnmity:
          description: Vengeance Paladin 3. On unless false.
          type: boolean
        warPriest:
          description: "War Cleric 1 (2024: 3). On unless false."
          type: boolean
        handOfHarm:
          description: Mercy Monk 3. On unless false.
          type: boolean
        studiedAttacks:
          description: "2024 Fighter 13. On unless false."
          type: boolean
        quicken:
          description: "Sorcerer 3 (2024: 2): Quickened Spell, while points last."
          type: boolean
          default: false
        innateSorcery:
          description: "2024 Sorcerer 1."
          type: boolean
          default: false
        stunningStrike:
          description: Monk 5, with the Ki that is left.
          type: boolean
          default: false
        steadyAim:
          description: Rogue 3.
          type: boolean
          default: false
        haste:
          description: Another has cast Haste on it.
          type: boolean
          default: false
        spiritualWeapon:
          description: For a slot, the bonus action attacks.
          type: boolean
          default: false
        shillelagh:
          description: On a club or quarterstaff in the main hand.
          type: boolean
          default: false
        charge:
          description: "For Charger: it moves 10 feet in each turn."
          type: boolean
          default: false
        reactionChance:
          description: That a round brings the reaction of Sentinel, Polearm Master or War Caster.
          type: number
          minimum: 0
          maximum: 1
          default: 0
        moveChance:
          description: That a target of Booming Blade moves.
          type: number
          minimum: 0
          maximum: 1
          default: 0
        element:
          description: The type that Elemental Adept is for.
          type: string
          enum: ["acid","cold","fire","lightning","thunder"]
          default: fire
        targets:
          description: The enemies in reach, which are all copies of the target.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        secondTarget:
          description: "`targets` is at least 2."
          type: boolean
          default: false
        spell:
          description: The action casts it from round 1, while slots and `uses` last.
          anyOf:
            - description: A spell of these `rules` that deals damage.
              type: string
            - $ref: "#/components/schemas/DndSpellChoice"
        concentration:
          description: A spell that is already running beside the attacks; it takes a slot.
          anyOf:
            - description: The spell.
              type: string
              enum: ["Spirit Guardians","Conjure Minor Elementals","Spirit Shroud","Haste","Divine Favor","Shadow Blade"]
              x-value-editions:
                Conjure Minor Elementals: ["2024"]
            - $ref: "#/components/schemas/DndConcentration"
        slots:
          description: "`day` (the default): a rested character's. `unlimited`: slots, Ki and sorcery points never run out. Or its spell slots, counted from level 1 up."
          anyOf:
            - description: Where they come from.
              type: string
              enum: ["day","unlimited"]
            - description: From level 1 up; pact slots are not among them.
              type: array
              items:
                description: The slots of one level.
                type: integer
                minimum: 0
                maximum: 10
              maxItems: 9
        extras:
          description: Entries as for `/v1/dnd/dpr`. Their dice, `toHit` and `dc` may use `PB`, `MOD` and `LEVEL`, as in `(LEVEL/2)d6`.
          $ref: "#/components/schemas/DndExtras"
    DndClassLevel:
      type: object
      required: ["class"]
      additionalProperties: false
      properties:
        class:
          description: The class.
          type: string
        subclass:
          description: Its subclass; by default none.
          type: string
          enum: ["Berserker","Lore","Life","Land","Champion","Open Hand","Devotion","Oathbreaker","Hunter","Gloom Stalker","Thief","Assassin","Draconic","Fiend","Hexblade","Evoker","Battle Master","Eldritch Knight","Samurai","Zealot","Vengeance","Swashbuckler","Arcane Trickster","Soulknife","Bladesinger","Valor","War","Light","Fey Wanderer","Mercy","Genie"]
        level:
          description: Levels in this class.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
    DndAbilityScores:
      type: object
      additionalProperties: false
      properties:
        str:
          description: Strength.
          type: integer
          minimum: 1
          maximum: 30
        dex:
          description: Dexterity.
          type: integer
          minimum: 1
          maximum: 30
        con:
          description: Constitution.
          type: integer
          minimum: 1
          maximum: 30
        int:
          description: Intelligence.
          type: integer
          minimum: 1
          maximum: 30
        wis:
          description: Wisdom.
          type: integer
          minimum: 1
          maximum: 30
        cha:
          description: Charisma.
          type: integer
          minimum: 1
          maximum: 30
    DndSmite:
      type: object
      additionalProperties: false
      properties:
        slotLevel:
          description: Each Smite takes the highest slot left that is not above this.
          type: integer
          minimum: 1
          maximum: 9
        perTurn:
          description: The most Smites in a turn; only 1 in 2024.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        uses:
          description: The most Smites in the fight; by default as many as there are slots.
          type: integer
          minimum: 1
          maximum: 20
        policy:
          description: It is spent on any hit; on crits; or on crits and the round's last chance.
          type: string
          enum: ["firstHit","critOnly","critOrLast"]
          default: firstHit
    DndEldritchSmite:
      type: object
      additionalProperties: false
      properties:
        uses:
          description: The most Smites in the fight; by default as many as there are slots.
          type: integer
          minimum: 1
          maximum: 20
        policy:
          description: It is spent on any hit; on crits; or on crits and the round's last chance.
          type: string
          enum: ["firstHit","critOnly","critOrLast"]
          default: firstHit
    DndSpellChoice:
      type: object
      required: ["name"]
      additionalProperties: false
      properties:
        name:
          description: A spell of these `rules` that deals damage.
          type: string
        slotLevel:
          description: It takes the highest slot left that is not above this; by default the lowest.
          type: integer
          minimum: 1
          maximum: 9
        targets:
          description: The enemies that it catches; by default the character's `targets`, if it can.
          type: integer
          minimum: 1
          maximum: 20
        uses:
          description: The most castings in a fight; by default as many as there are slots.
          type: integer
          minimum: 1
          maximum: 20
        damageType:
          description: One of the types that the spell offers; by default its first.
          type: string
          enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
    DndConcentration:
      type: object
      required: ["name"]
      additionalProperties: false
      properties:
        name:
          description: The spell.
          type: string
          enum: ["Spirit Guardians","Conjure Minor Elementals","Spirit Shroud","Haste","Divine Favor","Shadow Blade"]
          x-value-editions:
            Conjure Minor Elementals: ["2024"]
        slotLevel:
          description: It takes the highest slot left that is not above this; by default the lowest.
          type: integer
          minimum: 1
          maximum: 9
        targets:
          description: The enemies that it catches; by default the character's `targets`, if it can.
          type: integer
          minimum: 1
          maximum: 20
    DndExtras:
      type: object
      additionalProperties: false
      properties:
        attacks:
          description: They follow the character's turn, and take none of its bonuses or riders.
          type: array
          items:
            $ref: "#/components/schemas/DndExtraAttack"
          maxItems: 30
        riders:
          description: Each is on the character's own attacks; with `on`, on those of `extras` instead.
          type: array
          items:
            $ref: "#/components/schemas/DndRider"
          maxItems: 16
        saves:
          description: Effects that force a saving throw, once a round.
          type: array
          items:
            $ref: "#/components/schemas/DndExtraSave"
          maxItems: 16
        automatic:
          description: Damage that needs no roll to hit.
          type: array
          items:
            $ref: "#/components/schemas/DndAutomatic"
          maxItems: 16
    DndExtraAttack:
      type: object
      required: ["toHit","damage"]
      additionalProperties: false
      properties:
        name:
          description: A label, which the reply echoes. `turns` and `after` go by it.
          type: string
          maxLength: 100
        toHit:
          description: The bonus to the attack roll, as a number or a formula such as `PB+2`.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        damage:
          description: Dice with type tags, as in `2d6+5 [slashing] + 1d6 [fire]`. The first tag is the main type; damage with none meets only a defence against all weapons.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        count:
          description: Separate attack rolls.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        inRounds:
          description: The rounds in which it acts; by default all.
          type: array
          items:
            description: A round, counted from 1.
            type: integer
            minimum: 1
            maximum: 1000
          maxItems: 100
        when:
          description: It acts only if an earlier attack of this turn was a crit, if none was, or if one hit, or missed.
          type: string
          enum: ["always","afterCrit","noCrit","afterHit","afterMiss"]
          default: always
        follows:
          description: The `attacks` that `when` looks back on; by default the `always` ones.
          type: array
          items:
            description: An index, counted from 0.
            type: integer
            minimum: 0
            maximum: 29
          maxItems: 100
        reactionChance:
          description: Makes it a reaction, taken after the turn with this chance. It is another turn for `perTurn` and Savage Attacker.
          type: number
          minimum: 0
          maximum: 1
        advantage:
          description: The better of two d20.
          type: boolean
          default: false
        disadvantage:
          description: The worse of two d20. Any advantage and any disadvantage cancel.
          type: boolean
          default: false
        elvenAccuracy:
          description: With net advantage, the best of three d20.
          type: boolean
          default: false
        halflingLuck:
          description: One natural 1 among the d20 is rerolled once.
          type: boolean
          default: false
        bonusDice:
          description: "Added to the roll: `1d4` for Bless, `-1d4` for Bane."
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        critRange:
          description: The lowest natural roll that crits, whatever the AC.
          type: integer
          minimum: 2
          maximum: 20
          default: 20
        autoCrit:
          description: Every hit is a crit.
          type: boolean
          default: false
        critDamage:
          description: Damage added on a crit, rolled once.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        greatWeaponFighting:
          description: The dice of `damage` and `critDamage` gain `ro<3` (2014) or `mi3` (2024).
          type: boolean
          default: false
        savageAttacker:
          description: The turn's first such hit rolls its main-type damage twice and keeps the higher.
          type: boolean
          default: false
        powerAttack:
          description: "-5 to hit, +10 damage."
          type: boolean
          default: false
        graze:
          description: Main-type damage on a miss.
          type: integer
          minimum: 0
          maximum: 50
          default: 0
        vex:
          description: A hit that deals damage gives the next roll advantage, this round or the next.
          type: boolean
          default: false
        topple:
          description: The DC of a save after each hit, or the target is prone until the round ends.
          type: integer
          minimum: 1
          maximum: 50
        toppleAbility:
          description: The ability of that save.
          type: string
          enum: ["str","dex","con","int","wis","cha"]
          default: con
        vexOnMiss:
          description: A miss gives advantage as a hit with `vex` does.
          type: boolean
          default: false
        piercer:
          description: The turn's first such hit rolls the lowest of the first dice of `damage` again, if it shows half its sides or less.
          type: boolean
          default: false
        crusher:
          description: A crit gives the rest of the round's attack rolls advantage.
          type: boolean
          default: false
        otherTarget:
          description: Each roll is at another enemy. It takes nothing that was done to the target, carries only riders with no limit, and sets nothing off.
          type: boolean
          default: false
        ranged:
          description: Made from beyond 5 feet, so a prone target gives disadvantage, not advantage.
          type: boolean
          default: false
        magical:
          description: It passes `nonmagical` defences.
          type: boolean
          default: false
        material:
          description: It passes the `nonmagical` defences that have this as their `unless`.
          type: string
          enum: ["silvered","adamantine"]
        onMiss:
          description: "`half`: a miss deals half of `damage`, as a successful save would."
          type: string
          enum: ["none","half"]
          default: none
        followUp:
          description: Separate damage after a hit, which is never doubled.
          $ref: "#/components/schemas/DndFollowUp"
        recharge:
          description: Once used, it is spent until a d6, rolled as each later turn starts, shows this or more. By default it is never spent.
          type: integer
          minimum: 2
          maximum: 6
        uses:
          description: How often it can be used in a fight; by default without limit.
          type: integer
          minimum: 1
          maximum: 20
        spellLevel:
          description: It is a spell cast at this level, 0 for a cantrip. Only a target's `limitedMagicImmunity` and `greaterMagicResistance` ask.
          type: integer
          minimum: 0
          maximum: 9
        secondTurn:
          description: It acts in a second turn of the round, where `perTurn` and `when` start afresh.
          type: boolean
          default: false
        castsAnew:
          description: Whenever it acts, `after` starts afresh for the entries of its `name`.
          type: boolean
          default: false
        ignoresCover:
          description: The target's `cover` does nothing against it.
          type: boolean
          default: false
        elementalAdept:
          description: It meets no resistance to this type, and its own dice of that type gain `mi2`.
          type: string
          enum: ["acid","cold","fire","lightning","thunder"]
        save:
          description: A save after each hit. It is not magical, and its damage is separate and never doubled.
          $ref: "#/components/schemas/DndExtraSavingThrow"
    DndExtraSavingThrow:
      type: object
      required: ["dc","ability","damage"]
      additionalProperties: false
      properties:
        dc:
          description: The DC, as a number or a formula such as `8+PB+MOD`.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        ability:
          description: The ability with which the target saves.
          type: string
          enum: ["str","dex","con","int","wis","cha"]
        damage:
          description: Dice with type tags, rolled once for all targets.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        onSave:
          description: The damage on a successful save.
          type: string
          enum: ["half","none"]
          default: half
    DndExtraSave:
      type: object
      required: ["dc","ability","damage"]
      additionalProperties: false
      properties:
        name:
          description: A label, which the reply echoes. `turns` and `after` go by it.
          type: string
          maxLength: 100
        dc:
          description: The DC, as a number or a formula such as `8+PB+MOD`.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        ability:
          description: The ability with which the target saves.
          type: string
          enum: ["str","dex","con","int","wis","cha"]
        damage:
          description: Dice with type tags, rolled once for all targets.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        onSave:
          description: The damage on a successful save.
          type: string
          enum: ["half","none"]
          default: half
        targets:
          description: Copies of the target, which each save alone.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        count:
          description: Separate saves, each with its own roll of the damage.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        magical:
          description: A target with `magicResistance` has advantage.
          type: boolean
          default: true
        advantage:
          description: The target saves with advantage.
          type: boolean
          default: false
        disadvantage:
          description: The target saves with disadvantage.
          type: boolean
          default: false
        bonusDice:
          description: "Added to the target's save: `-1d4` for Bane."
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        inRounds:
          description: The rounds in which it acts; by default all.
          type: array
          items:
            description: A round, counted from 1.
            type: integer
            minimum: 1
            maximum: 1000
          maxItems: 100
        recharge:
          description: Once used, it is spent until a d6, rolled as each later turn starts, shows this or more. By default it is never spent.
          type: integer
          minimum: 2
          maximum: 6
        uses:
          description: How often it can be used in a fight; by default without limit.
          type: integer
          minimum: 1
          maximum: 20
        after:
          description: It acts only once an attack of the same `name` has hit; or only on targets that have failed every save of that `name`. Both start afresh whenever the earliest entry of that name acts again.
          type: string
          enum: ["hit","failedSaves"]
        spellLevel:
          description: It is a spell cast at this level, 0 for a cantrip. Only a target's `limitedMagicImmunity` and `greaterMagicResistance` ask.
          type: integer
          minimum: 0
          maximum: 9
        reactionChance:
          description: Makes it a reaction, taken after the turn with this chance. It is another turn for `perTurn` and Savage Attacker.
          type: number
          minimum: 0
          maximum: 1
        secondTurn:
          description: It acts in a second turn of the round, where `perTurn` and `when` start afresh.
          type: boolean
          default: false
        castsAnew:
          description: Whenever it acts, `after` starts afresh for the entries of its `name`.
          type: boolean
          default: false
        ignoresCover:
          description: The target's `cover` does nothing against it.
          type: boolean
          default: false
        elementalAdept:
          description: It meets no resistance to this type, and its own dice of that type gain `mi2`.
          type: string
          enum: ["acid","cold","fire","lightning","thunder"]
    DndDay:
      type: object
      required: ["encounters"]
      additionalProperties: false
      properties:
        encounters:
          description: The fights between two long rests.
          type: integer
          minimum: 1
          maximum: 12
        shortRests:
          description: The short rests between them.
          type: integer
          minimum: 0
          maximum: 11
          default: 0
    DndCastingRequest:
      type: object
      required: ["spell"]
      additionalProperties: false
      properties:
        rules:
          description: "The edition: its monsters, weapons and class features, and its form of Great Weapon Fighting."
          enum: [2014,"2014",2024,"2024"]
          default: "2014"
        target:
          description: Whom the damage is dealt to; by default AC 15 with no defences.
          $ref: "#/components/schemas/DndTarget"
        rounds:
          description: Rounds of one turn each. Damage goes on after the target drops.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        explodeDepth:
          description: The most dice that an exploding die adds.
          type: integer
          minimum: 0
          maximum: 20
          default: 5
        acRange:
          description: "`[low, high]`: gives the damage per round at each of these ACs."
          type: array
          items:
            description: An AC.
            type: integer
            minimum: 0
            maximum: 50
          minItems: 2
          maxItems: 2
        spell:
          description: A spell of these `rules` that deals damage.
          type: string
        slotLevel:
          description: The slot that casts it; by default the spell's level.
          type: integer
          minimum: 0
          maximum: 9
        casterLevel:
          description: It sets the proficiency bonus and a cantrip's dice; by default the first level with that slot.
          type: integer
          minimum: 1
          maximum: 20
        modifier:
          description: Of the casting ability; by default 3, or 4 from level 4, or 5 from level 8.
          type: integer
          minimum: -5
          maximum: 20
        toHit:
          description: By default the proficiency bonus + `modifier`.
          type: integer
          minimum: -50
          maximum: 50
        dc:
          description: By default 8 + the proficiency bonus + `modifier`.
          type: integer
          minimum: 1
          maximum: 50
        targets:
          description: Copies of the target that its saves and automatic damage catch.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        damageType:
          description: One of the spell's `damageTypes`; by default the first.
          type: string
          enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
        advantage:
          description: On the spell's attack rolls.
          type: boolean
          default: false
        disadvantage:
          description: On the spell's attack rolls.
          type: boolean
          default: false
        attacks:
          description: "For a spell such as Hex: the attacks that it joins, whose own damage counts too. By default one a round, with no damage of its own."
          type: array
          items:
            $ref: "#/components/schemas/DndAttack"
          maxItems: 30
        explain:
          description: Adds the working to the reply, as `steps`.
          type: boolean
          default: false
    DndMonsterTurnRequest:
      type: object
      required: ["monster"]
      additionalProperties: false
      properties:
        rules:
          description: "The edition: its monsters, weapons and class features, and its form of Great Weapon Fighting."
          enum: [2014,"2014",2024,"2024"]
          default: "2014"
        target:
          description: Whom the damage is dealt to; by default AC 15 with no defences.
          $ref: "#/components/schemas/DndTarget"
        rounds:
          description: Rounds of one turn each. Damage goes on after the target drops.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        explodeDepth:
          description: The most dice that an exploding die adds.
          type: integer
          minimum: 0
          maximum: 20
          default: 5
        acRange:
          description: "`[low, high]`: gives the damage per round at each of these ACs."
          type: array
          items:
            description: An AC.
            type: integer
            minimum: 0
            maximum: 50
          minItems: 2
          maxItems: 2
        monster:
          description: The monster that attacks, of these `rules`.
          type: string
        targets:
          description: Copies of the target that an action with an `area` catches.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        advantage:
          description: On its attack rolls.
          type: boolean
          default: false
        disadvantage:
          description: On its attack rolls.
          type: boolean
          default: false
        legendary:
          description: It takes its legendary actions, in every round.
          type: boolean
          default: true
        explain:
          description: Adds the working to the reply, as `steps`.
          type: boolean
          default: false
    DndCompareRequest:
      type: object
      required: ["builds"]
      additionalProperties: false
      properties:
        rules:
          description: "The edition: its monsters, weapons and class features, and its form of Great Weapon Fighting."
          enum: [2014,"2014",2024,"2024"]
          default: "2014"
        target:
          description: Whom the damage is dealt to; by default AC 15 with no defences.
          $ref: "#/components/schemas/DndTarget"
        rounds:
          description: Rounds of one turn each. Damage goes on after the target drops.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        explodeDepth:
          description: The most dice that an exploding die adds.
          type: integer
          minimum: 0
          maximum: 20
          default: 5
        acRange:
          description: "`[low, high]`: gives the damage per round at each of these ACs."
          type: array
          items:
            description: An AC.
            type: integer
            minimum: 0
            maximum: 50
          minItems: 2
          maxItems: 2
        builds:
          description: Each is a build's name, a character, or entries as for `/v1/dnd/dpr`.
          type: array
          items:
            anyOf:
              - description: A stored character.
                type: string
              - $ref: "#/components/schemas/DndContender"
          minItems: 1
          maxItems: 8
        levelRange:
          description: "`[low, high]`: each of these levels replaces each character's own."
          type: array
          items:
            description: A level.
            type: integer
            minimum: 1
            maximum: 20
          minItems: 2
          maxItems: 2
        day:
          description: Several fights of `rounds` rounds, to which a character's slots and uses are dealt out.
          anyOf:
            - description: The fights between two long rests.
              type: integer
              minimum: 1
              maximum: 12
            - $ref: "#/components/schemas/DndDay"
    DndContender:
      type: object
      additionalProperties: false
      properties:
        name:
          description: What to call it; by default its build's name, its classes or its place.
          type: string
          maxLength: 100
        build:
          description: A stored character.
          type: string
        character:
          description: A character, as for `/v1/dnd/character`.
          $ref: "#/components/schemas/DndCharacter"
        attacks:
          description: Attack rolls, made in this order; at most 40 a round.
          type: array
          items:
            $ref: "#/components/schemas/DndAttack"
          maxItems: 30
        riders:
          description: Extra damage on a hit, such as Hex, Sneak Attack or Divine Smite.
          type: array
          items:
            $ref: "#/components/schemas/DndRider"
          maxItems: 16
        saves:
          description: Effects that force a saving throw, once a round.
          type: array
          items:
            $ref: "#/components/schemas/DndSave"
          maxItems: 16
        automatic:
          description: Damage that needs no roll to hit, such as Magic Missile.
          type: array
          items:
            $ref: "#/components/schemas/DndAutomatic"
          maxItems: 16
        turns:
          description: Turns to choose from, the best first. A round takes the first whose entries can all act, by their `recharge`, `uses` and `inRounds`. An entry that no turn names acts beside it.
          type: array
          items:
            description: What one turn uses, in order.
            type: array
            items:
              description: The `name` of one or more entries.
              type: string
              maxLength: 100
            minItems: 1
            maxItems: 64
          maxItems: 64
    DndOptimizeRequest:
      type: object
      required: ["character"]
      additionalProperties: false
      properties:
        rules:
          description: "The edition: its monsters, weapons and class features, and its form of Great Weapon Fighting."
          enum: [2014,"2014",2024,"2024"]
          default: "2014"
        target:
          description: Whom the damage is dealt to; by default AC 15 with no defences.
          $ref: "#/components/schemas/DndTarget"
        rounds:
          description: Rounds of one turn each. Damage goes on after the target drops.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        explodeDepth:
          description: The most dice that an exploding die adds.
          type: integer
          minimum: 0
          maximum: 20
          default: 5
        character:
          description: What is decided. An absent `weapon`, `twoHanded` or `offHand` is searched, and so is what can be added to `fightingStyles` and `feats`, which are paid for.
          $ref: "#/components/schemas/DndDraftCharacter"
        day:
          description: Several fights of `rounds` rounds, to which a character's slots and uses are dealt out.
          anyOf:
            - description: The fights between two long rests.
              type: integer
              minimum: 1
              maximum: 12
            - $ref: "#/components/schemas/DndDay"
        top:
          description: The most builds to give.
          type: integer
          minimum: 1
          maximum: 50
          default: 10
    DndDraftCharacter:
      type: object
      additionalProperties: false
      properties:
        build:
          description: A stored character to start from; the keys given replace its own.
          type: string
        class:
          description: The character's one class.
          type: string
        subclass:
          description: The subclass of `class`; by default none.
          type: string
          enum: ["Berserker","Lore","Life","Land","Champion","Open Hand","Devotion","Oathbreaker","Hunter","Gloom Stalker","Thief","Assassin","Draconic","Fiend","Hexblade","Evoker","Battle Master","Eldritch Knight","Samurai","Zealot","Vengeance","Swashbuckler","Arcane Trickster","Soulknife","Bladesinger","Valor","War","Light","Fey Wanderer","Mercy","Genie"]
        classes:
          description: "In place of `class`: each class once, with 20 levels at most."
          type: array
          items:
            $ref: "#/components/schemas/DndClassLevel"
          minItems: 1
          maxItems: 12
        level:
          description: By default 1, or the sum of `classes`, whose levels are taken in order; the last class takes any surplus.
          type: integer
          minimum: 1
          maximum: 20
        abilities:
          description: Final scores. An absent one is 16; for the main attack's ability, 18 from level 4 and 20 from 8.
          $ref: "#/components/schemas/DndAbilityScores"
        weapon:
          description: "The main attack: a weapon or Unarmed Strike. By default the first class's."
          type: string
        cantrip:
          description: The main attack, in place of `weapon`. A weapon cantrip uses `weapon`, and so does the turn of an Eldritch Knight, a Bladesinger or a 2024 Valor Bard.
          type: string
        offHand:
          description: A second weapon. Both must be light, and in 2014 melee, but for Dual Wielder.
          type: string
        twoHanded:
          description: A versatile weapon is held in two hands.
          type: boolean
        magicBonus:
          description: To hit and damage with each weapon; above 0 they are magical.
          type: integer
          minimum: 0
          maximum: 3
          default: 0
        fightingStyles:
          description: They need Fighter 1, Paladin 2 or Ranger 2.
          type: array
          items:
            type: string
            enum: ["Archery","Defense","Dueling","Great Weapon Fighting","Two-Weapon Fighting"]
        feats:
          description: Each, in order, takes an ability score increase; one with none left does nothing.
          type: array
          items:
            description: A feat.
            type: string
            enum: ["Crossbow Expert","Elven Accuracy","Great Weapon Master","Polearm Master","Savage Attacker","Sharpshooter","Charger","Crusher","Dual Wielder","Elemental Adept","Piercer","Sentinel","Spell Sniper","War Caster"]
          maxItems: 64
        increases:
          description: "`free`: feats lower no score. `paid`: an absent main score has only what the feats leave it. `unlimited`: any number of feats."
          type: string
          enum: ["free","paid","unlimited"]
          default: free
        species:
          description: By default none, which in 2014 with `free` increases has a Variant Human's feat.
          type: string
          enum: ["Aasimar","Bugbear","Custom Lineage","Dragonborn","Dwarf","Elf","Gnome","Goliath","Half-Elf","Half-Orc","Halfling","Human","Orc","Tiefling","Variant Human"]
        advantage:
          description: On every attack roll.
          type: boolean
          default: false
        disadvantage:
          description: On every attack roll.
          type: boolean
          default: false
        bless:
          description: "+1d4 on every attack roll."
          type: boolean
          default: false
        hex:
          description: "1d6 necrotic on every attack."
          type: boolean
          default: false
        huntersMark:
          description: "1d6 on weapon attacks; in 2024, 1d6 force on every attack."
          type: boolean
          default: false
        firstRound:
          description: Round 1 opens the combat, and the target has not acted. Over several rounds, a 2014 Gloom Stalker has it unless it is false.
          type: boolean
        surprise:
          description: The target is surprised; it implies `firstRound`.
          type: boolean
          default: false
        powerAttack:
          description: "-5/+10 wherever a feat allows. `best` takes it if it deals more at the AC."
          type: string
          enum: ["best","on","off"]
          default: best
        mastery:
          description: "2024: a class with Weapon Mastery uses Cleave, Graze, Nick, Topple and Vex. On unless false."
          type: boolean
        rage:
          description: Barbarian 1.
          type: boolean
          default: false
        recklessAttack:
          description: Barbarian 2.
          type: boolean
          default: false
        brutalStrike:
          description: "2024 Barbarian 9, with `recklessAttack`."
          type: boolean
          default: false
        actionSurge:
          description: "Fighter 2: a second action in round 1."
          type: boolean
          default: false
        flurry:
          description: "Monk 2: Flurry of Blows in each round, while Ki lasts."
          type: boolean
          default: false
        smite:
          description: "Paladin 2: Divine Smite."
          anyOf:
            - description: Once a turn, with the highest slot.
              type: boolean
            - $ref: "#/components/schemas/DndSmite"
        sacredWeapon:
          description: Devotion Paladin 3.
          type: boolean
          default: false
        sneakAttack:
          description: Rogue 1. On unless false.
          type: boolean
        pactWeapon:
          description: "Warlock 3 (2024: 1): a melee main weapon is the pact weapon. A Hexblade has it unless it is false."
          type: boolean
        hexbladesCurse:
          description: "Hexblade Warlock 1 (2024: 3)."
          type: boolean
          default: false
        eldritchSmite:
          description: "Warlock 5: with the pact weapon, for a pact slot."
          anyOf:
            - description: Once a turn, while pact slots last.
              type: boolean
            - $ref: "#/components/schemas/DndEldritchSmite"
        maneuvers:
          description: "Battle Master 3: its dice go to `damage` (the default), or to near misses."
          type: string
          enum: ["damage","precision","none"]
        precisionWithin:
          description: "With `precision`: the most by which a miss may fall short; by default half the die."
          type: integer
          minimum: 1
          maximum: 20
        fightingSpirit:
          description: Samurai 3. On unless false.
          type: boolean
        vowOfEnmity:
          description: Vengeance Paladin 3. On unless false.
          type: boolean
        warPriest:
          description: "War Cleric 1 (2024: 3). On unless false."
          type: boolean
        handOfHarm:
          description: Mercy Monk 3. On unless false.
          type: boolean
        studiedAttacks:
          description: "2024 Fighter 13. On unless false."
          type: boolean
        quicken:
          description: "Sorcerer 3 (2024: 2): Quickened Spell, while points last."
          type: boolean
          default: false
        innateSorcery:
          description: "2024 Sorcerer 1."
          type: boolean
          default: false
        stunningStrike:
          description: Monk 5, with the Ki that is left.
          type: boolean
          default: false
        steadyAim:
          description: Rogue 3.
          type: boolean
          default: false
        haste:
          description: Another has cast Haste on it.
          type: boolean
          default: false
        spiritualWeapon:
          description: For a slot, the bonus action attacks.
          type: boolean
          default: false
        shillelagh:
          description: On a club or quarterstaff in the main hand.
          type: boolean
          default: false
        charge:
          description: "For Charger: it moves 10 feet in each turn."
          type: boolean
          default: false
        reactionChance:
          description: That a round brings the reaction of Sentinel, Polearm Master or War Caster.
          type: number
          minimum: 0
          maximum: 1
          default: 0
        moveChance:
          description: That a target of Booming Blade moves.
          type: number
          minimum: 0
          maximum: 1
          default: 0
        element:
          description: The type that Elemental Adept is for.
          type: string
          enum: ["acid","cold","fire","lightning","thunder"]
          default: fire
        targets:
          description: The enemies in reach, which are all copies of the target.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        secondTarget:
          description: "`targets` is at least 2."
          type: boolean
          default: false
        spell:
          description: The action casts it from round 1, while slots and `uses` last.
          anyOf:
            - description: A spell of these `rules` that deals damage.
              type: string
            - $ref: "#/components/schemas/DndSpellChoice"
        concentration:
          description: A spell that is already running beside the attacks; it takes a slot.
          anyOf:
            - description: The spell.
              type: string
              enum: ["Spirit Guardians","Conjure Minor Elementals","Spirit Shroud","Haste","Divine Favor","Shadow Blade"]
              x-value-editions:
                Conjure Minor Elementals: ["2024"]
            - $ref: "#/components/schemas/DndConcentration"
        slots:
          description: "`day` (the default): a rested character's. `unlimited`: slots, Ki and sorcery points never run out. Or its spell slots, counted from level 1 up."
          anyOf:
            - description: Where they come from.
              type: string
              enum: ["day","unlimited"]
            - description: From level 1 up; pact slots are not among them.
              type: array
              items:
                description: The slots of one level.
                type: integer
                minimum: 0
                maximum: 10
              maxItems: 9
        extras:
          description: Entries as for `/v1/dnd/dpr`. Their dice, `toHit` and `dc` may use `PB`, `MOD` and `LEVEL`, as in `(LEVEL/2)d6`.
          $ref: "#/components/schemas/DndExtras"
    DndEncounterRequest:
      type: object
      required: ["party","monsters"]
      additionalProperties: false
      properties:
        rules:
          description: The edition of monsters and characters.
          enum: [2014,"2014",2024,"2024"]
          default: "2014"
        party:
          description: "The side whose odds are given: 1 to 20 creatures."
          type: array
          items:
            anyOf:
              - description: A monster of these `rules`. It supplies each key that is not given.
                type: string
              - $ref: "#/components/schemas/DndCombatant"
          minItems: 1
          maxItems: 20
        monsters:
          description: "The other side: 1 to 20 creatures."
          type: array
          items:
            anyOf:
              - description: A monster of these `rules`. It supplies each key that is not given.
                type: string
              - $ref: "#/components/schemas/DndCombatant"
          minItems: 1
          maxItems: 20
        fights:
          description: Fights to sample. Four times as many halve the margin.
          type: integer
          minimum: 1
          maximum: 100000
          default: 10000
        seed:
          description: The same request gives the same reply; another seed gives another sample.
          type: integer
          minimum: 0
          maximum: 4294967295
          default: 0
        partyTargeting:
          description: The party picks the first listed enemy, that with the fewest hit points left, or any.
          type: string
          enum: ["inOrder","weakest","random"]
          default: weakest
        monsterTargeting:
          description: The same for the monsters.
          type: string
          enum: ["inOrder","weakest","random"]
          default: random
        areaTargets:
          description: "How many enemies an area catches: a monster's, and that of a character's spell where neither gives `targets`."
          type: integer
          minimum: 1
          maximum: 20
          default: 2
        explodeDepth:
          description: The most dice that an exploding die adds.
          type: integer
          minimum: 0
          maximum: 20
          default: 5
    DndCombatant:
      type: object
      additionalProperties: false
      properties:
        name:
          description: A label, which the reply echoes.
          type: string
          minLength: 1
          maxLength: 100
        count:
          description: Separate creatures, each with its own hit points, uses and recharges.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        monster:
          description: A monster of these `rules`. It supplies each key that is not given.
          type: string
        ac:
          description: Armor Class; by default the monster's, or 15.
          type: integer
          minimum: 0
          maximum: 50
        hp:
          description: Hit points, for each round's `killChance`.
          type: integer
          minimum: 1
          maximum: 100000
        saveBonuses:
          description: Bonuses to saving throws; each is by default the monster's, or 0.
          $ref: "#/components/schemas/DndSaveBonuses"
        resistances:
          description: Types of damage that are halved.
          type: array
          items:
            anyOf:
              - description: The type of damage.
                type: string
                enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
              - $ref: "#/components/schemas/DndDefense"
          maxItems: 32
        immunities:
          description: Types of damage that do nothing.
          type: array
          items:
            anyOf:
              - description: The type of damage.
                type: string
                enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
              - $ref: "#/components/schemas/DndDefense"
          maxItems: 32
        vulnerabilities:
          description: Types of damage that are doubled.
          type: array
          items:
            anyOf:
              - description: The type of damage.
                type: string
                enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
              - $ref: "#/components/schemas/DndDefense"
          maxItems: 32
        conditionImmunities:
          description: Conditions that it cannot have. Only `prone` and `stunned` have an effect.
          type: array
          items:
            type: string
            enum: ["blinded","charmed","deafened","exhaustion","frightened","grappled","incapacitated","invisible","paralyzed","petrified","poisoned","prone","restrained","stunned","unconscious"]
        cover:
          description: "+2 or +5 to AC and Dexterity saves. Every `ac` is before cover."
          type: string
          enum: ["none","half","threeQuarters"]
          default: none
        magicResistance:
          description: It has advantage on `magical` saves.
          type: boolean
        evasion:
          description: A Dexterity save for half deals half on a failure and none on a success.
          type: boolean
        regeneration:
          description: It regains hit points after each round, which `killChance` counts. An `amount` of 0 clears a monster's.
          anyOf:
            - description: The hit points that it regains on each of its turns.
              type: integer
              minimum: 0
              maximum: 100000
            - $ref: "#/components/schemas/DndRegeneration"
        undeadFortitude:
          description: A Constitution save, against 5 + the damage, leaves it 1 hit point, unless the blow is radiant or a crit. `killChance` counts it.
          type: boolean
        limitedMagicImmunity:
          description: Entries with a `spellLevel` of this or lower do nothing to it; 0 for none.
          type: integer
          minimum: 0
          maximum: 9
        greaterMagicResistance:
          description: Attacks with a `spellLevel` miss it, and it succeeds on such saves.
          type: boolean
        character:
          description: It acts as in `/v1/dnd/character`, and has the defences usual for its class.
          $ref: "#/components/schemas/DndCharacter"
        attacks:
          description: Attack rolls, made in this order; at most 40 a round.
          type: array
          items:
            $ref: "#/components/schemas/DndAttack"
          maxItems: 30
        riders:
          description: Extra damage on a hit, such as Hex, Sneak Attack or Divine Smite.
          type: array
          items:
            $ref: "#/components/schemas/DndRider"
          maxItems: 16
        saves:
          description: Effects that force a saving throw, once a round.
          type: array
          items:
            $ref: "#/components/schemas/DndSave"
          maxItems: 16
        automatic:
          description: Damage that needs no roll to hit, such as Magic Missile.
          type: array
          items:
            $ref: "#/components/schemas/DndAutomatic"
          maxItems: 16
        turns:
          description: Turns to choose from, the best first. A round takes the first whose entries can all act, by their `recharge`, `uses` and `inRounds`. An entry that no turn names acts beside it.
          type: array
          items:
            description: What one turn uses, in order.
            type: array
            items:
              description: The `name` of one or more entries.
              type: string
              maxLength: 100
            minItems: 1
            maxItems: 64
          maxItems: 64
        initiative:
          description: Its bonus; by default a monster's, a character's, or 0.
          type: integer
          minimum: -50
          maximum: 50
        packTactics:
          description: Its attacks have advantage while an ally is up; by default as its monster.
          type: boolean
        healing:
          description: As its turn starts, it raises the first listed ally that is down.
          anyOf:
            - description: The hit points with which the ally gets up.
              anyOf:
                - description: Dice notation.
                  type: string
                  maxLength: 256
                - description: A number.
                  type: integer
                  minimum: -1000000000
                  maximum: 1000000000
            - $ref: "#/components/schemas/DndHealing"
        level:
          description: In the party, for `difficulty`; a character has its own.
          type: integer
          minimum: 1
          maximum: 20
        xp:
          description: Among the monsters, for `difficulty`; a monster has its own.
          type: integer
          minimum: 0
          maximum: 10000000
    DndHealing:
      type: object
      required: ["amount"]
      additionalProperties: false
      properties:
        amount:
          description: The hit points with which the ally gets up.
          anyOf:
            - description: Dice notation.
              type: string
              maxLength: 256
            - description: A number.
              type: integer
              minimum: -1000000000
              maximum: 1000000000
        uses:
          description: Uses in a fight.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
    OpenFrontAttackRequest:
      type: object
      required: ["attacker"]
      additionalProperties: false
      properties:
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        attacker:
          description: Who attacks.
          $ref: "#/components/schemas/OpenFrontAttacker"
        terrain:
          description: One terrain, `plains` by default, or the weights of a mix.
          anyOf:
            - type: string
              enum: ["plains","highland","mountain"]
            - $ref: "#/components/schemas/OpenFrontTerrainMix"
        defensePost:
          description: One of the defender's defense posts is within 30 tiles.
          type: boolean
          default: false
        falloutRatio:
          description: "Give it only if the land attacked has fallout: the share of all land that has."
          type: number
          minimum: 0
          maximum: 1
        frontWidth:
          description: Tiles along the border that is attacked.
          type: integer
          minimum: 1
          maximum: 10000
          default: 100
        map:
          description: "For `landPercent`: an id or a name from `/v1/openfront/maps`."
          type: string
        compact:
          description: The lobby has a compact map.
          type: boolean
          default: false
        defender:
          description: Who owns the tile; leave it out for neutral land.
          $ref: "#/components/schemas/OpenFrontDefender"
        explain:
          description: Adds the working to the reply, as `steps`.
          type: boolean
          default: false
    OpenFrontAttacker:
      type: object
      required: ["troops"]
      additionalProperties: false
      properties:
        troops:
          description: Troops sent; or, with `attackPercent`, those at home.
          type: integer
          minimum: 1
          maximum: 1000000000
        attackPercent:
          description: "The game's slider: the share of `troops` that is sent."
          type: integer
          minimum: 1
          maximum: 100
        tiles:
          description: Tiles owned. Give this, `maxTroops` or `landPercent`; an attacker with none of them has 1,000.
          type: integer
          minimum: 1
          maximum: 10000000
        maxTroops:
          description: The troop cap, as hovering over the player shows it. With `cityLevels` it gives the tiles.
          type: integer
          minimum: 0
          maximum: 1000000000
        landPercent:
          description: The leaderboard's share of the land, above 0. With `map` it gives the tiles.
          type: number
          minimum: 0
          maximum: 100
        cityLevels:
          description: The levels of all finished cities, added up. By default, the fewest whose cap holds the troops; but 0 with `maxTroops`, and for an attacker.
          type: integer
          minimum: 0
          maximum: 10000
        type:
          description: "Who plays: a person, one of the map's nations, or a bot."
          type: string
          enum: ["human","nation","bot"]
          default: human
        difficulty:
          description: The game's difficulty. It affects nations only.
          type: string
          enum: ["easy","medium","hard","impossible"]
          default: medium
    OpenFrontTerrainMix:
      type: object
      additionalProperties: false
      properties:
        plains:
          description: The weight of plains.
          type: number
          minimum: 0
          maximum: 1000000
          default: 0
        highland:
          description: The weight of highland.
          type: number
          minimum: 0
          maximum: 1000000
          default: 0
        mountain:
          description: The weight of mountain.
          type: number
          minimum: 0
          maximum: 1000000
          default: 0
    OpenFrontDefender:
      type: object
      required: ["troops"]
      additionalProperties: false
      properties:
        troops:
          description: Troops at home.
          type: integer
          minimum: 0
          maximum: 1000000000
        tiles:
          description: Tiles owned. Give this, `maxTroops` or `landPercent`; an attacker with none of them has 1,000.
          type: integer
          minimum: 1
          maximum: 10000000
        maxTroops:
          description: The troop cap, as hovering over the player shows it. With `cityLevels` it gives the tiles.
          type: integer
          minimum: 0
          maximum: 1000000000
        landPercent:
          description: The leaderboard's share of the land, above 0. With `map` it gives the tiles.
          type: number
          minimum: 0
          maximum: 100
        cityLevels:
          description: The levels of all finished cities, added up. By default, the fewest whose cap holds the troops; but 0 with `maxTroops`, and for an attacker.
          type: integer
          minimum: 0
          maximum: 10000
        type:
          description: "Who plays: a person, one of the map's nations, or a bot."
          type: string
          enum: ["human","nation","bot"]
          default: human
        difficulty:
          description: The game's difficulty. It affects nations only.
          type: string
          enum: ["easy","medium","hard","impossible"]
          default: medium
        traitor:
          description: The defender bears the traitor mark.
          type: boolean
          default: false
    OpenFrontBattleRequest:
      type: object
      required: ["attacker"]
      additionalProperties: false
      properties:
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        attacker:
          description: Who attacks.
          $ref: "#/components/schemas/OpenFrontAttacker"
        terrain:
          description: One terrain, `plains` by default, or the weights of a mix.
          anyOf:
            - type: string
              enum: ["plains","highland","mountain"]
            - $ref: "#/components/schemas/OpenFrontTerrainMix"
        defensePost:
          description: One of the defender's defense posts is within 30 tiles.
          type: boolean
          default: false
        falloutRatio:
          description: "Give it only if the land attacked has fallout: the share of all land that has."
          type: number
          minimum: 0
          maximum: 1
        frontWidth:
          description: Tiles along the border that is attacked.
          type: integer
          minimum: 1
          maximum: 10000
          default: 100
        map:
          description: "For `landPercent`: an id or a name from `/v1/openfront/maps`."
          type: string
        compact:
          description: The lobby has a compact map.
          type: boolean
          default: false
        defender:
          description: Who is attacked; leave it out for neutral land.
          $ref: "#/components/schemas/OpenFrontBattleDefender"
        regrowth:
          description: The defender's troops go on growing during the battle, and while a boat sails.
          type: boolean
          default: true
        boat:
          description: The attack comes by sea.
          $ref: "#/components/schemas/OpenFrontBoat"
        targetTiles:
          description: Stops the attack at this many tiles, and adds `leastTroops` to the reply.
          type: integer
          minimum: 1
          maximum: 100000
        series:
          description: Adds `series` to the reply, for a plot.
          type: boolean
          default: false
    OpenFrontBattleDefender:
      type: object
      required: ["troops"]
      additionalProperties: false
      properties:
        troops:
          description: Troops at home.
          type: integer
          minimum: 0
          maximum: 1000000000
        tiles:
          description: Tiles owned. Give this, `maxTroops` or `landPercent`; an attacker with none of them has 1,000.
          type: integer
          minimum: 1
          maximum: 10000000
        maxTroops:
          description: The troop cap, as hovering over the player shows it. With `cityLevels` it gives the tiles.
          type: integer
          minimum: 0
          maximum: 1000000000
        landPercent:
          description: The leaderboard's share of the land, above 0. With `map` it gives the tiles.
          type: number
          minimum: 0
          maximum: 100
        cityLevels:
          description: The levels of all finished cities, added up. By default, the fewest whose cap holds the troops; but 0 with `maxTroops`, and for an attacker.
          type: integer
          minimum: 0
          maximum: 10000
        type:
          description: "Who plays: a person, one of the map's nations, or a bot."
          type: string
          enum: ["human","nation","bot"]
          default: human
        difficulty:
          description: The game's difficulty. It affects nations only.
          type: string
          enum: ["easy","medium","hard","impossible"]
          default: medium
        traitor:
          description: The defender bears the traitor mark.
          type: boolean
          default: false
        gold:
          description: The defender's gold. Adds `conquestGold` to the reply.
          type: integer
          minimum: 0
          maximum: 1000000000000
    OpenFrontBoat:
      type: object
      required: ["distance"]
      additionalProperties: false
      properties:
        distance:
          description: Tiles that it sails.
          type: integer
          minimum: 1
          maximum: 10000
    OpenFrontConquestRequest:
      type: object
      required: ["defender"]
      additionalProperties: false
      properties:
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        attacker:
          description: Who attacks.
          $ref: "#/components/schemas/OpenFrontConqueror"
        terrain:
          description: One terrain, `plains` by default, or the weights of a mix.
          anyOf:
            - type: string
              enum: ["plains","highland","mountain"]
            - $ref: "#/components/schemas/OpenFrontTerrainMix"
        defensePost:
          description: One of the defender's defense posts is within 30 tiles.
          type: boolean
          default: false
        falloutRatio:
          description: "Give it only if the land attacked has fallout: the share of all land that has."
          type: number
          minimum: 0
          maximum: 1
        frontWidth:
          description: Tiles along the border that is attacked.
          type: integer
          minimum: 1
          maximum: 10000
          default: 100
        map:
          description: "For `landPercent`: an id or a name from `/v1/openfront/maps`."
          type: string
        compact:
          description: The lobby has a compact map.
          type: boolean
          default: false
        defender:
          description: Who is to be conquered.
          $ref: "#/components/schemas/OpenFrontBattleDefender"
        regrowth:
          description: The defender's troops go on growing during the battle, and while a boat sails.
          type: boolean
          default: true
        boat:
          description: The attack comes by sea.
          $ref: "#/components/schemas/OpenFrontBoat"
        series:
          description: Adds `series` to the reply, for a plot.
          type: boolean
          default: false
    OpenFrontConqueror:
      type: object
      additionalProperties: false
      properties:
        troops:
          description: Troops at home. Adds `attackPercent` and `verdict` to the reply.
          type: integer
          minimum: 0
          maximum: 1000000000
        tiles:
          description: Tiles owned. Give this, `maxTroops` or `landPercent`; an attacker with none of them has 1,000.
          type: integer
          minimum: 1
          maximum: 10000000
        maxTroops:
          description: The troop cap, as hovering over the player shows it. With `cityLevels` it gives the tiles.
          type: integer
          minimum: 0
          maximum: 1000000000
        landPercent:
          description: The leaderboard's share of the land, above 0. With `map` it gives the tiles.
          type: number
          minimum: 0
          maximum: 100
        cityLevels:
          description: The levels of all finished cities, added up. By default, the fewest whose cap holds the troops; but 0 with `maxTroops`, and for an attacker.
          type: integer
          minimum: 0
          maximum: 10000
        type:
          description: "Who plays: a person, one of the map's nations, or a bot."
          type: string
          enum: ["human","nation","bot"]
          default: human
        difficulty:
          description: The game's difficulty. It affects nations only.
          type: string
          enum: ["easy","medium","hard","impossible"]
          default: medium
    OpenFrontEconomyRequest:
      type: object
      additionalProperties: false
      properties:
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        gold:
          description: Gold in hand.
          type: integer
          minimum: 0
          maximum: 1000000000000
          default: 0
        ports:
          description: "Your ports, none by default: a count, or a list of levels."
          anyOf:
            - description: This many, all of level 1.
              type: integer
              minimum: 0
              maximum: 100
            - description: The level of each.
              type: array
              items:
                description: A level.
                type: integer
                minimum: 1
                maximum: 100
              maxItems: 100
        factories:
          description: Your factories, in the same way.
          anyOf:
            - description: This many, all of level 1.
              type: integer
              minimum: 0
              maximum: 100
            - description: The level of each.
              type: array
              items:
                description: A level.
                type: integer
                minimum: 1
                maximum: 100
              maxItems: 100
        goldMultiplier:
          description: The lobby's gold multiplier.
          type: number
          minimum: 0
          maximum: 1000
          default: 1
        ticks:
          description: How far ahead to look, in ticks, of which there are 10 a second.
          type: integer
          minimum: 0
          maximum: 36000
          default: 6000
        seconds:
          description: The same in seconds, in place of `ticks`.
          type: number
          minimum: 0
          maximum: 3600
        coast:
          description: You have a shore for a new port.
          type: boolean
          default: true
        distance:
          description: Tiles that each ship sails.
          type: integer
          minimum: 0
          maximum: 100000
          default: 500
        ships:
          description: Trade ships of all players at sea.
          type: integer
          minimum: 0
          maximum: 1000
          default: 0
        incoming:
          description: Others' ships to each of your port levels, for each that a plain level 1 port sends.
          type: number
          minimum: 0
          maximum: 100
          default: 1
        stops:
          description: Paying stops that each train makes.
          type: integer
          minimum: 0
          maximum: 100
          default: 2
        relation:
          description: Whose stations those are.
          type: string
          enum: ["self","team","ally","other"]
          default: self
        trainUnits:
          description: Engines and cars of all players, about 7 a train.
          type: integer
          minimum: 0
          maximum: 1000
          default: 0
        saveFor:
          description: Something to save up for, buying nothing else.
          $ref: "#/components/schemas/OpenFrontGoal"
    OpenFrontGoal:
      type: object
      required: ["unit"]
      additionalProperties: false
      properties:
        unit:
          description: What to buy.
          type: string
          enum: ["city","port","factory","defensePost","samLauncher","missileSilo","warship","atomBomb","hydrogenBomb","mirv"]
        owned:
          description: Levels already owned, as `cost` counts them.
          type: integer
          minimum: 0
          maximum: 1000
          default: 0
    OpenFrontTroopsRequest:
      type: object
      additionalProperties: false
      properties:
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        troops:
          description: Troops at home; by default, those that the player starts with.
          type: integer
          minimum: 0
          maximum: 1000000000
        tiles:
          description: Tiles owned. Give this, `maxTroops` or `landPercent`; an attacker with none of them has 1,000.
          type: integer
          minimum: 1
          maximum: 10000000
        maxTroops:
          description: The troop cap, as hovering over the player shows it. With `cityLevels` it gives the tiles.
          type: integer
          minimum: 0
          maximum: 1000000000
        landPercent:
          description: The leaderboard's share of the land, above 0. With `map` it gives the tiles.
          type: number
          minimum: 0
          maximum: 100
        cityLevels:
          description: The levels of all finished cities, added up. By default, the fewest whose cap holds the troops; but 0 with `maxTroops`, and for an attacker.
          type: integer
          minimum: 0
          maximum: 10000
        type:
          description: "Who plays: a person, one of the map's nations, or a bot."
          type: string
          enum: ["human","nation","bot"]
          default: human
        difficulty:
          description: The game's difficulty. It affects nations only.
          type: string
          enum: ["easy","medium","hard","impossible"]
          default: medium
        map:
          description: "For `landPercent`: an id or a name from `/v1/openfront/maps`."
          type: string
        compact:
          description: The lobby has a compact map.
          type: boolean
          default: false
        ticks:
          description: How far ahead to look, in ticks, of which there are 10 a second.
          type: integer
          minimum: 0
          maximum: 36000
          default: 600
        seconds:
          description: The same in seconds, in place of `ticks`.
          type: number
          minimum: 0
          maximum: 3600
        targetTroops:
          description: Adds `ticksToTarget` to the reply.
          type: integer
          minimum: 0
          maximum: 1000000000
        series:
          description: Adds `series` to the reply, for a plot.
          type: boolean
          default: false
    OpenFrontIncomeRequest:
      type: object
      additionalProperties: false
      properties:
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        type:
          description: "Who plays: a person, one of the map's nations, or a bot."
          type: string
          enum: ["human","nation","bot"]
          default: human
        goldMultiplier:
          description: The lobby's gold multiplier.
          type: number
          minimum: 0
          maximum: 1000
          default: 1
        ticks:
          description: How far ahead to look, in ticks, of which there are 10 a second.
          type: integer
          minimum: 0
          maximum: 36000
          default: 600
        seconds:
          description: The same in seconds, in place of `ticks`.
          type: number
          minimum: 0
          maximum: 3600
        train:
          description: A train's stop to work out.
          $ref: "#/components/schemas/OpenFrontTrain"
        tradeShip:
          description: A voyage to work out.
          $ref: "#/components/schemas/OpenFrontTradeShip"
        series:
          description: Adds `series` to the reply, for a plot.
          type: boolean
          default: false
    OpenFrontTrain:
      type: object
      additionalProperties: false
      properties:
        relation:
          description: Whose station the train stops at.
          type: string
          enum: ["self","team","ally","other"]
          default: self
        citiesVisited:
          description: Paying stops that the train has already made.
          type: integer
          minimum: 0
          maximum: 1000
          default: 0
        factories:
          description: The levels of all the player's factories, added up.
          type: integer
          minimum: 0
          maximum: 1000
          default: 1
        trainUnits:
          description: Engines and cars of all players, about 7 a train. Only `saturation` counts them.
          type: integer
          minimum: 0
          maximum: 1000
          default: 0
    OpenFrontTradeShip:
      type: object
      required: ["distance"]
      additionalProperties: false
      properties:
        distance:
          description: Tiles sailed.
          type: integer
          minimum: 0
          maximum: 100000
        ships:
          description: Trade ships of all players at sea.
          type: integer
          minimum: 0
          maximum: 1000
          default: 0
        rejections:
          description: The port's failed rolls since its last ship.
          type: integer
          minimum: 0
          maximum: 1000
          default: 0
        portLevel:
          description: The port's level, which is its number of rolls a check.
          type: integer
          minimum: 1
          maximum: 100
          default: 1
        portLevels:
          description: The levels of all its owner's ports, added up; by default `portLevel`. From `v36`, an owner with few sends more ships.
          type: integer
          minimum: 0
          maximum: 10000
    OpenFrontCostRequest:
      type: object
      required: ["unit"]
      additionalProperties: false
      properties:
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        unit:
          description: What to buy.
          type: string
          enum: ["city","port","factory","defensePost","samLauncher","missileSilo","warship","atomBomb","hydrogenBomb","mirv"]
        owned:
          description: Levels already owned, up to the number ever bought. Ports and factories count together; for a MIRV, count those that anyone has launched.
          type: integer
          minimum: 0
          maximum: 1000
          default: 0
        count:
          description: How many to buy. An upgrade costs the same as a new building.
          type: integer
          minimum: 1
          maximum: 100
          default: 1
    OpenFrontNukeRequest:
      type: object
      additionalProperties: false
      properties:
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        unit:
          description: What is launched.
          type: string
          enum: ["atomBomb","hydrogenBomb","mirvWarhead"]
          default: atomBomb
        to:
          description: The target.
          $ref: "#/components/schemas/OpenFrontTarget"
        from:
          description: The silo. Without it there is no flight, and a SAM need only cover the target.
          $ref: "#/components/schemas/OpenFrontPlace"
        arc:
          description: Which way the path bends, on the screen.
          type: string
          enum: ["up","down"]
          default: up
        sams:
          description: Enemy SAM launchers, all loaded.
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontSam"
          maxItems: 50
        series:
          description: Adds `series` to the reply, for a plot.
          type: boolean
          default: false
        victim:
          description: Whose land is hit.
          $ref: "#/components/schemas/OpenFrontVictim"
        map:
          description: "For `landPercent`: an id or a name from `/v1/openfront/maps`."
          type: string
        compact:
          description: The lobby has a compact map.
          type: boolean
          default: false
    OpenFrontTarget:
      type: object
      additionalProperties: false
      properties:
        x:
          description: Tiles to the right.
          type: integer
          minimum: -10000
          maximum: 10000
          default: 0
        "y":
          description: Tiles downwards.
          type: integer
          minimum: -10000
          maximum: 10000
          default: 0
    OpenFrontPlace:
      type: object
      required: ["x","y"]
      additionalProperties: false
      properties:
        x:
          description: Tiles to the right.
          type: integer
          minimum: -10000
          maximum: 10000
        "y":
          description: Tiles downwards.
          type: integer
          minimum: -10000
          maximum: 10000
    OpenFrontSam:
      type: object
      required: ["x","y"]
      additionalProperties: false
      properties:
        x:
          description: Tiles to the right.
          type: integer
          minimum: -10000
          maximum: 10000
        "y":
          description: Tiles downwards.
          type: integer
          minimum: -10000
          maximum: 10000
        level:
          description: Its level, which is also its number of missiles.
          type: integer
          minimum: 1
          maximum: 100
          default: 1
    OpenFrontVictim:
      type: object
      required: ["troops"]
      additionalProperties: false
      properties:
        troops:
          description: Troops at home.
          type: integer
          minimum: 0
          maximum: 1000000000
        tiles:
          description: Tiles owned. Give this, `maxTroops` or `landPercent`; an attacker with none of them has 1,000.
          type: integer
          minimum: 1
          maximum: 10000000
        maxTroops:
          description: The troop cap, as hovering over the player shows it. With `cityLevels` it gives the tiles.
          type: integer
          minimum: 0
          maximum: 1000000000
        landPercent:
          description: The leaderboard's share of the land, above 0. With `map` it gives the tiles.
          type: number
          minimum: 0
          maximum: 100
        cityLevels:
          description: The levels of all finished cities, added up. By default, the fewest whose cap holds the troops; but 0 with `maxTroops`, and for an attacker.
          type: integer
          minimum: 0
          maximum: 10000
        type:
          description: "Who plays: a person, one of the map's nations, or a bot."
          type: string
          enum: ["human","nation","bot"]
          default: human
        difficulty:
          description: The game's difficulty. It affects nations only.
          type: string
          enum: ["easy","medium","hard","impossible"]
          default: medium
        tilesHit:
          description: The victim's tiles in the crater; by default, a whole crater on solid land.
          type: integer
          minimum: 0
          maximum: 40000
    OpenFrontTimersRequest:
      type: object
      additionalProperties: false
      properties:
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        now:
          description: Ticks since the spawn phase ended. No other moment may be later; by default it is the latest of them, or 0.
          type: integer
          minimum: 0
          maximum: 1000000
        mode:
          description: The kind of game.
          type: string
          enum: ["multiplayer","singleplayer","randomSpawn"]
          default: multiplayer
        alliance:
          description: An alliance to follow.
          $ref: "#/components/schemas/OpenFrontAlliance"
        betrayedAt:
          description: When the player broke with an ally who was neither a traitor nor disconnected.
          type: integer
          minimum: 0
          maximum: 1000000
        attackedAt:
          description: When an attack, with no bot on either side, made its victim start an embargo.
          type: integer
          minimum: 0
          maximum: 1000000
    OpenFrontAlliance:
      type: object
      required: ["startedAt"]
      additionalProperties: false
      properties:
        startedAt:
          description: When it was made or last renewed.
          type: integer
          minimum: 0
          maximum: 1000000
        agreed:
          description: How many sides have asked to renew it.
          type: integer
          minimum: 0
          maximum: 2
          default: 0
        minutes:
          description: Its length, if the lobby sets one; by default the ruleset's, which is 5.
          type: integer
          minimum: 1
          maximum: 15
    QueryRequest:
      type: object
      required: ["text"]
      additionalProperties: false
      properties:
        text:
          description: One line, for any game; `help` lists examples, and `help pokemon` a game's words.
          type: string
          minLength: 1
          maxLength: 1000
        defaults:
          description: What the line need not say. Words in the line win, and the server's `--query-defaults` fill in the rest.
          anyOf:
            - $ref: "#/components/schemas/QueryDefaults"
            - description: As in `gen8 vgc`, `rules=2024` or JSON.
              type: string
              maxLength: 300
    QueryDefaults:
      type: object
      additionalProperties: false
      properties:
        gen:
          description: "Pokémon's generation."
          enum: [1,"1",2,"2",3,"3",4,"4",5,"5",6,"6",7,"7",8,"8",9,"9","champions"]
        gameType:
          description: Singles or Doubles.
          type: string
          enum: ["Singles","Doubles"]
        level:
          description: "The level of both Pokémon."
          type: integer
          minimum: 1
          maximum: 100
        format:
          description: "The Pokémon format whose shares are used, such as `uu`."
          type: string
          maxLength: 256
        usual:
          description: "Each Pokémon that the format lists has its usual set."
          type: boolean
        rules:
          description: D&D's edition.
          enum: [2014,"2014",2024,"2024"]
        ruleset:
          description: OpenFront's ruleset.
          type: string
    QueryCompleteRequest:
      type: object
      additionalProperties: false
      properties:
        text:
          description: The line so far. An empty one gets examples.
          type: string
          maxLength: 1000
          default: ""
        defaults:
          description: What the line need not say. Words in the line win, and the server's `--query-defaults` fill in the rest.
          anyOf:
            - $ref: "#/components/schemas/QueryDefaults"
            - description: As in `gen8 vgc`, `rules=2024` or JSON.
              type: string
              maxLength: 300
    ChartRequest:
      type: object
      required: ["route","request"]
      additionalProperties: false
      properties:
        route:
          description: The path of a calculation that has a chart.
          type: string
          minLength: 1
          maxLength: 200
        request:
          description: What would be posted to that route.
          type: object
          additionalProperties: true
    BatchRequest:
      type: object
      required: ["requests"]
      additionalProperties: false
      properties:
        requests:
          description: The requests. A batch, a chart or a chat route cannot be one.
          type: array
          items:
            $ref: "#/components/schemas/BatchEntry"
          maxItems: 1000
    BatchEntry:
      type: object
      required: ["route"]
      additionalProperties: false
      properties:
        route:
          description: The path of a calculation, or of a reference route with its query.
          type: string
          minLength: 1
          maxLength: 2000
        request:
          description: What would be posted to that route.
          type: object
          additionalProperties: true
    PokemonDamageReply:
      type: object
      required: ["summary","damage","ko","move","attacker","defender","movesFirst"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        damage:
          description: The damage.
          $ref: "#/components/schemas/PokemonDamageRange"
        ko:
          description: The KO, as `/odds` has it with `accuracy` and `crits` false.
          $ref: "#/components/schemas/PokemonKnockout"
        move:
          description: The move, as it resolved.
          $ref: "#/components/schemas/PokemonResolvedMove"
        attacker:
          description: The attacker.
          $ref: "#/components/schemas/PokemonFighter"
        defender:
          description: The defender.
          $ref: "#/components/schemas/PokemonFighter"
        weather:
          description: The weather after `activate`, if there is any.
          type: string
          enum: ["Sun","Rain","Sand","Hail","Snow","Harsh Sunshine","Heavy Rain","Strong Winds"]
        terrain:
          description: The same for the terrain.
          type: string
          enum: ["Electric","Grassy","Misty","Psychic"]
        startHP:
          description: The defender's HP that `ko` starts from, if hazards or a berry change it before the move lands.
          type: integer
        recoil:
          description: What the attacker loses to recoil or Liquid Ooze, or to a crash if it misses.
          $ref: "#/components/schemas/PokemonHPRange"
        recovery:
          description: What the attacker regains; negative if Pain Split costs it HP.
          $ref: "#/components/schemas/PokemonHPRange"
        movesFirst:
          description: Who moves first, if the defender's move has priority 0.
          type: string
          enum: ["attacker","defender","tie"]
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
        steps:
          description: "With `explain`: each term and modifier, in the order applied."
          type: array
          items:
            $ref: "#/components/schemas/Step"
    PokemonDamageRange:
      type: object
      required: ["min","max","minPercent","maxPercent","rolls"]
      properties:
        min:
          description: The sum of each hit's lowest roll. These four are null if the damage varies.
          anyOf:
            - type: integer
            - type: "null"
        max:
          description: The sum of each hit's highest roll.
          anyOf:
            - type: integer
            - type: "null"
        minPercent:
          description: "`min` as a percentage of maximum HP, rounded down to a tenth."
          anyOf:
            - type: number
            - type: "null"
        maxPercent:
          description: The same for `max`.
          anyOf:
            - type: number
            - type: "null"
        rolls:
          description: For each hit of every use, its equally likely rolls in ascending order.
          type: array
          items:
            type: array
            items:
              description: HP.
              type: integer
            maxItems: 39
          maxItems: 10
    PokemonKnockout:
      type: object
      required: ["hits","chance","text"]
      properties:
        hits:
          description: The first turn with a chance of a KO, or `timesUsed`; 0 for no damage or no KO in 16 turns; null if the damage varies.
          anyOf:
            - type: integer
            - type: "null"
        chance:
          description: The exact chance of a KO by that turn; null if the damage varies.
          anyOf:
            - type: number
            - type: "null"
        text:
          description: The conventional wording, or "varies".
          type: string
    PokemonResolvedMove:
      type: object
      required: ["name","type","category","basePower","hits","priority","effectiveness","accuracy","critChance"]
      properties:
        name:
          description: "The move used: a Z-move, a Max move or a called move, if there is one."
          type: string
        type:
          description: Its type, after abilities, items and the field.
          type: string
          enum: ["Normal","Fire","Water","Electric","Grass","Ice","Fighting","Poison","Ground","Flying","Psychic","Bug","Rock","Ghost","Dragon","Dark","Steel","Fairy","Stellar","???"]
        category:
          description: Its category.
          type: string
          enum: ["Physical","Special","Status"]
        basePower:
          description: The first hit's power by the move's own rule, before abilities and items.
          type: number
        hits:
          description: Hits in one use, Parental Bond's included.
          type: integer
        priority:
          description: Its priority, with Prankster and the like.
          type: integer
        effectiveness:
          description: The type multiplier; 0 for an immunity, even one from an ability or item.
          type: number
        accuracy:
          description: The chance that it hits.
          type: number
        critChance:
          description: The chance that a hit is critical.
          type: number
    PokemonFighter:
      type: object
      required: ["species","ability","maxHP","curHP","speed"]
      properties:
        species:
          description: Its forme, after `activate`.
          type: string
        ability:
          description: Its ability; null before gen 3.
          anyOf:
            - type: string
            - type: "null"
        abilityOn:
          description: Only if its ability has been set off, by the request or by `activate`.
          type: boolean
        status:
          description: Its status after `activate`, if it has one.
          type: string
          enum: ["brn","par","psn","tox","slp","frz"]
        maxHP:
          description: Maximum HP, with Dynamax.
          type: integer
        curHP:
          description: Current HP, with Dynamax.
          type: integer
        speed:
          description: Final Speed.
          type: integer
    PokemonHPRange:
      type: object
      required: ["min","max","text"]
      properties:
        min:
          description: The least HP.
          type: integer
        max:
          description: The most HP.
          type: integer
        text:
          description: The conventional wording, in percent.
          type: string
    Note:
      type: object
      required: ["code","text"]
      properties:
        code:
          description: The kind of note, for a program.
          type: string
        text:
          description: The note, for a person.
          type: string
    Step:
      type: object
      required: ["code","text","value"]
      properties:
        code:
          description: The kind of step, for a program.
          type: string
        text:
          description: The step, for a person.
          type: string
        factor:
          description: What the step multiplies by, if it is a multiplication.
          type: number
        value:
          description: The running value after this step.
          type: number
    PokemonOddsReply:
      type: object
      required: ["summary","defender","byTurn"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        defender:
          description: The defender.
          $ref: "#/components/schemas/PokemonOddsDefender"
        byTurn:
          description: Each turn, from the first.
          type: array
          items:
            $ref: "#/components/schemas/PokemonTurnOdds"
          maxItems: 16
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    PokemonOddsDefender:
      type: object
      required: ["maxHP","startHP"]
      properties:
        maxHP:
          description: Maximum HP, with Dynamax.
          type: integer
        startHP:
          description: HP as turn 1 starts, after hazards.
          type: integer
    PokemonTurnOdds:
      type: object
      required: ["koChance","meanHP"]
      properties:
        koChance:
          description: The chance that the defender has fainted by the end of this turn.
          type: number
        meanHP:
          description: Its mean HP then, a faint counting as 0.
          type: number
    PokemonSolveReply:
      type: object
      required: ["summary","feasible"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        feasible:
          description: Some spread meets every goal.
          type: boolean
        nature:
          description: The nature.
          type: string
        evs:
          description: The cheapest spread. Spare EVs stay unspent.
          $ref: "#/components/schemas/PokemonStatValues"
        total:
          description: Its sum.
          type: integer
        stats:
          description: The stats that it gives, before stages and items.
          $ref: "#/components/schemas/PokemonStatValues"
        goals:
          description: How it does at each goal.
          type: array
          items:
            $ref: "#/components/schemas/PokemonAttainment"
          maxItems: 8
        conflict:
          description: "If there is no spread: the smallest set of goals that cannot all be met."
          type: array
          items:
            description: An index of `goals`.
            type: integer
          maxItems: 8
        natures:
          description: "If there is no spread: the natures that were tried."
          type: array
          items:
            type: string
          maxItems: 25
        otherNatures:
          description: "If there is no spread: those of the other natures that meet every goal, in alphabetical order; null if that search is too costly."
          anyOf:
            - type: array
              items:
                type: string
              maxItems: 25
            - type: "null"
        nearest:
          description: "If there is no spread: one that meets each goal that it can beside the earlier ones, and comes nearest to the first of the rest; null if too costly."
          anyOf:
            - $ref: "#/components/schemas/PokemonNearMiss"
            - type: "null"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    PokemonStatValues:
      type: object
      required: ["hp","atk","def","spa","spd","spe"]
      properties:
        hp:
          description: HP.
          type: integer
        atk:
          description: Attack.
          type: integer
        def:
          description: Defence.
          type: integer
        spa:
          description: Special Attack.
          type: integer
        spd:
          description: Special Defence.
          type: integer
        spe:
          description: Speed.
          type: integer
    PokemonAttainment:
      type: object
      properties:
        chance:
          description: "`survive` and `ko`: the chance with this spread."
          type: number
        speed:
          description: "`outspeed`: its final Speed."
          type: integer
        targetSpeed:
          description: "`outspeed`: the target's."
          type: integer
    PokemonNearMiss:
      type: object
      required: ["nature","evs","goals"]
      properties:
        nature:
          description: One of `natures`.
          type: string
        evs:
          description: The spread.
          $ref: "#/components/schemas/PokemonStatValues"
        goals:
          description: How it does at each goal.
          type: array
          items:
            $ref: "#/components/schemas/PokemonAttainment"
          maxItems: 8
    PokemonStatsReply:
      type: object
      required: ["summary","species","stats","boostedStats","speed","evTotal"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        species:
          description: Its forme, after `activate`.
          type: string
        stats:
          description: Its stats, before stages, items and Dynamax.
          $ref: "#/components/schemas/PokemonStatValues"
        boostedStats:
          description: "Its stats on the field: with stages, those gained on entry too, Power Trick, Wonder Room and Dynamax, but not items or abilities that multiply them."
          $ref: "#/components/schemas/PokemonStatValues"
        speed:
          description: Final Speed, with stages, item, ability, paralysis and Tailwind.
          type: integer
        evTotal:
          description: The sum of its EVs, or stat points.
          type: integer
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    PokemonParseTeamsReply:
      type: object
      required: ["summary","team","teams"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        team:
          description: "The first team's sets. Each is valid as it stands wherever a Pokémon is."
          type: array
          items:
            $ref: "#/components/schemas/Pokemon"
        teams:
          description: Every team in the paste.
          type: array
          items:
            $ref: "#/components/schemas/PokemonTeam"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    PokemonTeam:
      type: object
      required: ["name","folder","format","team"]
      properties:
        name:
          description: The title in its header.
          anyOf:
            - type: string
            - type: "null"
        folder:
          description: The folder in its header.
          anyOf:
            - type: string
            - type: "null"
        format:
          description: The format in its header.
          anyOf:
            - type: string
            - type: "null"
        team:
          description: Its sets.
          type: array
          items:
            $ref: "#/components/schemas/Pokemon"
    PokemonInferReply:
      type: object
      required: ["summary","candidates"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        candidates:
          description: Each nature, item and ability with which a spread fits, in the order listed.
          type: array
          items:
            $ref: "#/components/schemas/PokemonCandidate"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    PokemonCandidate:
      type: object
      required: ["nature","item","ability","evs","legalEvs","leastTotal","share"]
      properties:
        nature:
          description: The nature.
          type: string
        item:
          description: The item, if any.
          anyOf:
            - type: string
            - type: "null"
        ability:
          description: The ability; null for a species that has none.
          anyOf:
            - type: string
            - type: "null"
        evs:
          description: Bounds of each stat over the spreads that fit, whatever their total.
          $ref: "#/components/schemas/PokemonEVRanges"
        legalEvs:
          description: "The same over those that the game allows. Not all within them fits: HP trades against a defence."
          $ref: "#/components/schemas/PokemonEVRanges"
        leastTotal:
          description: The fewest EVs, known ones included, of any spread that fits.
          type: integer
        share:
          description: The fraction of all spreads that fit.
          type: number
    PokemonEVRanges:
      type: object
      required: ["hp","atk","def","spa","spd","spe"]
      properties:
        hp:
          description: HP.
          $ref: "#/components/schemas/PokemonEVRange"
        atk:
          description: Attack.
          $ref: "#/components/schemas/PokemonEVRange"
        def:
          description: Defence.
          $ref: "#/components/schemas/PokemonEVRange"
        spa:
          description: Special Attack.
          $ref: "#/components/schemas/PokemonEVRange"
        spd:
          description: Special Defence.
          $ref: "#/components/schemas/PokemonEVRange"
        spe:
          description: Speed.
          $ref: "#/components/schemas/PokemonEVRange"
    PokemonEVRange:
      type: object
      required: ["min","max"]
      properties:
        min:
          description: The least that fits.
          type: integer
        max:
          description: The most.
          type: integer
    PokemonReplayReply:
      type: object
      required: ["summary","sides","hits"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        sides:
          description: p1, then p2.
          type: array
          items:
            $ref: "#/components/schemas/PokemonReplaySide"
          minItems: 2
          maxItems: 2
        hits:
          description: "Each loss of HP to another Pokémon's move."
          type: array
          items:
            $ref: "#/components/schemas/PokemonReplayHit"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    PokemonReplaySide:
      type: object
      required: ["id","pokemon"]
      properties:
        id:
          description: "`p1` or `p2`, as in the first game."
          type: string
        pokemon:
          description: In the order of Team Preview, or else of first appearance.
          type: array
          items:
            $ref: "#/components/schemas/PokemonReplayPokemon"
          maxItems: 24
    PokemonReplayPokemon:
      type: object
      required: ["species","level","item","ability","teraType","moves","stats","candidates"]
      properties:
        species:
          description: The forme in which it first entered.
          type: string
        level:
          description: Its level.
          type: integer
        item:
          description: The item that it came with, if that is known.
          anyOf:
            - type: string
            - type: "null"
        ability:
          description: The ability that it came with, if that is known.
          anyOf:
            - type: string
            - type: "null"
        teraType:
          description: Its Tera type, if that is known.
          anyOf:
            - type: string
              enum: ["Normal","Fire","Water","Electric","Grass","Ice","Fighting","Poison","Ground","Flying","Psychic","Bug","Rock","Ghost","Dragon","Dark","Steel","Fairy","Stellar"]
            - type: "null"
        moves:
          description: Those of its own moves that are known.
          type: array
          items:
            type: string
          maxItems: 4
        stats:
          description: Bounds of each stat, before stages, over every legal set that fits.
          $ref: "#/components/schemas/PokemonEVRanges"
        candidates:
          description: Each of the format's variants that fits, likeliest first.
          type: array
          items:
            $ref: "#/components/schemas/PokemonReplayCandidate"
    PokemonReplayCandidate:
      type: object
      required: ["nature","evs","item","ability","share"]
      properties:
        nature:
          description: The nature.
          anyOf:
            - type: string
            - type: "null"
        evs:
          description: The EVs, or stat points.
          $ref: "#/components/schemas/PokemonStatValues"
        item:
          description: The item, if any.
          anyOf:
            - type: string
            - type: "null"
        ability:
          description: The ability, as the format lists it.
          anyOf:
            - type: string
            - type: "null"
        share:
          description: The chance that it is this one, if it is any of them.
          type: number
    PokemonReplayHit:
      type: object
      required: ["game","turn","attacker","defender","move","used","line"]
      properties:
        game:
          description: From 1.
          type: integer
        turn:
          description: The turn.
          type: integer
        attacker:
          description: Whose move it was.
          $ref: "#/components/schemas/PokemonReplayPlace"
        defender:
          description: Who lost HP.
          $ref: "#/components/schemas/PokemonReplayPlace"
        move:
          description: As the log names it.
          type: string
        used:
          description: It counts as evidence.
          type: boolean
        reason:
          description: Why it is not used.
          type: string
        fits:
          description: "Where it is used and both sets are given: whether what was seen agrees with them."
          type: boolean
        min:
          description: The least damage of the strikes that landed, before a Focus Sash or fainting cuts it.
          type: integer
        max:
          description: The most.
          type: integer
        line:
          description: A typed line that gives the same range, or null if none can.
          anyOf:
            - type: string
            - type: "null"
    PokemonReplayPlace:
      type: object
      required: ["side","index","species"]
      properties:
        side:
          description: Its side.
          type: string
          enum: ["p1","p2"]
        index:
          description: Its place in that side's `pokemon`.
          type: integer
        species:
          description: Its `species` there.
          type: string
    PokemonMatrixReply:
      type: object
      required: ["summary","team","opponents","cells"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        team:
          description: The team, a row each.
          type: array
          items:
            $ref: "#/components/schemas/PokemonContestant"
        opponents:
          description: The opponents, a column each.
          type: array
          items:
            $ref: "#/components/schemas/PokemonContestant"
        cells:
          description: "`cells[i][j]` is `team[i]` against `opponents[j]`."
          type: array
          items:
            type: array
            items:
              $ref: "#/components/schemas/PokemonPairing"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    PokemonContestant:
      type: object
      required: ["species","maxHP","speed","moves"]
      properties:
        species:
          description: Its forme, after `activate`.
          type: string
        nickname:
          description: As given.
          type: string
        maxHP:
          description: Maximum HP, with Dynamax.
          type: integer
        speed:
          description: Final Speed, with no foe.
          type: integer
        moves:
          description: Its moves, in the order of `dealt` or `taken`.
          type: array
          items:
            type: string
          maxItems: 4
    PokemonPairing:
      type: object
      required: ["faster","dealt","taken"]
      properties:
        faster:
          description: By Speed face to face, whatever the moves' priority. Trick Room reverses it.
          type: string
          enum: ["team","opponent","tie"]
        dealt:
          description: "Each move of the team's Pokémon."
          type: array
          items:
            $ref: "#/components/schemas/PokemonBlow"
          maxItems: 4
        taken:
          description: Each move of the opponent.
          type: array
          items:
            $ref: "#/components/schemas/PokemonBlow"
          maxItems: 4
    PokemonBlow:
      type: object
      required: ["min","max","minPercent","maxPercent","hits","chance","text"]
      properties:
        min:
          description: The least damage. Each figure is null if the damage varies.
          anyOf:
            - type: integer
            - type: "null"
        max:
          description: The most.
          anyOf:
            - type: integer
            - type: "null"
        minPercent:
          description: "`min` as a percentage of maximum HP."
          anyOf:
            - type: number
            - type: "null"
        maxPercent:
          description: The same for `max`.
          anyOf:
            - type: number
            - type: "null"
        hits:
          description: The first turn with a chance of a KO, or `timesUsed`; 0 for no damage or no KO in 16 turns; null if the damage varies.
          anyOf:
            - type: integer
            - type: "null"
        chance:
          description: The exact chance of a KO by that turn; null if the damage varies.
          anyOf:
            - type: number
            - type: "null"
        text:
          description: The conventional wording, or "varies".
          type: string
    PokemonThreatsReply:
      type: object
      required: ["summary","format","month","team","worst","threats"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        format:
          description: The format's id.
          type: string
        month:
          description: The month of its statistics; null if unknown.
          anyOf:
            - type: string
            - type: "null"
        team:
          description: The team, in the order of `against`.
          type: array
          items:
            $ref: "#/components/schemas/PokemonMember"
        worst:
          description: The opponents that cost their best answer most HP in a trade of attacks.
          type: array
          items:
            $ref: "#/components/schemas/PokemonPeril"
          maxItems: 10
        threats:
          description: By usage, or as `opponents` has them.
          type: array
          items:
            $ref: "#/components/schemas/PokemonThreat"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    PokemonMember:
      type: object
      required: ["species","moves"]
      properties:
        species:
          description: Its species.
          type: string
        moves:
          description: Its moves, in the order of `dealt`.
          type: array
          items:
            type: string
          maxItems: 4
    PokemonPeril:
      type: object
      required: ["species","text"]
      properties:
        species:
          description: The opponent.
          type: string
        text:
          description: How the team's best answer to it fares.
          type: string
    PokemonThreat:
      type: object
      required: ["species","usage","coverage","moves","against"]
      properties:
        species:
          description: The opponent.
          type: string
        usage:
          description: The share of teams that have it.
          type: number
        coverage:
          description: The share of its sets that have one of the spreads used; 1 if `evs` were given.
          type: number
        moves:
          description: Its moves.
          type: array
          items:
            $ref: "#/components/schemas/PokemonMoveShare"
        against:
          description: Each member of the team.
          type: array
          items:
            $ref: "#/components/schemas/PokemonEncounter"
          maxItems: 6
    PokemonMoveShare:
      type: object
      required: ["name","share"]
      properties:
        name:
          description: The move.
          type: string
        share:
          description: The share of the species' sets that have it.
          type: number
          minimum: 0
          maximum: 1
    PokemonEncounter:
      type: object
      required: ["faster","tied","taken","dealt"]
      properties:
        faster:
          description: The weight of the variants that move before the member, by Speed and Trick Room.
          type: number
        tied:
          description: That of those with the member's Speed.
          type: number
        taken:
          description: Each of the opponent's `moves`; null for a status move, a one-hit KO move, or one whose damage varies.
          type: array
          items:
            anyOf:
              - $ref: "#/components/schemas/PokemonWeighedBlow"
              - type: "null"
        dealt:
          description: The same for each of the member's moves.
          type: array
          items:
            anyOf:
              - $ref: "#/components/schemas/PokemonWeighedBlow"
              - type: "null"
    PokemonWeighedBlow:
      type: object
      required: ["minPercent","maxPercent","koChance"]
      properties:
        minPercent:
          description: The least damage over all the variants, as a percentage of maximum HP.
          type: number
        maxPercent:
          description: The most.
          type: number
        koChance:
          description: The chance of a KO by the end of the turn, if it hits and is not critical, as a mean over the variants by their weights.
          type: number
    PokemonSpeedsReply:
      type: object
      required: ["summary","format","month","tiers"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        format:
          description: The format's id.
          type: string
        month:
          description: The month of its statistics; null if unknown.
          anyOf:
            - type: string
            - type: "null"
        speed:
          description: "With `pokemon`: its final Speed."
          type: integer
        outspeeds:
          description: The summed shares below it; under Trick Room, above it.
          type: number
        ties:
          description: The summed shares at it.
          type: number
        tiers:
          description: A row for each species and Speed, fastest first.
          type: array
          items:
            $ref: "#/components/schemas/PokemonSpeedTier"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    PokemonSpeedTier:
      type: object
      required: ["speed","species","share","text"]
      properties:
        speed:
          description: Final Speed, with no foe.
          type: integer
        species:
          description: The species.
          type: string
        share:
          description: The weight of its variants with that Speed, times its usage. The rows sum to 1.
          type: number
        text:
          description: What gives that Speed, most often.
          type: string
    PokemonFormatList:
      type: object
      required: ["total","items"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/PokemonFormatItem"
    PokemonFormatItem:
      type: object
      required: ["id","name","gen","gameType","level","month"]
      properties:
        id:
          description: "Its id on Pokémon Showdown, such as `gen9ou`."
          type: string
          minLength: 1
          maxLength: 60
        name:
          description: Its title.
          type: string
          maxLength: 100
        gen:
          description: "1 to 9, or `champions`."
          anyOf:
            - type: integer
              minimum: 1
              maximum: 9
            - description: "`champions`."
              type: string
        gameType:
          description: How it is played.
          type: string
          enum: ["Singles","Doubles"]
        level:
          description: "The level of its Pokémon."
          type: integer
          minimum: 1
          maximum: 100
        month:
          description: The month of its statistics, as YYYY-MM; null if unknown.
          anyOf:
            - type: string
              maxLength: 100
            - type: "null"
    PokemonFormatReply:
      type: object
      required: ["id","name","gen","gameType","level","month","pokemon"]
      properties:
        id:
          description: "Its id on Pokémon Showdown, such as `gen9ou`."
          type: string
          minLength: 1
          maxLength: 60
        name:
          description: Its title.
          type: string
          maxLength: 100
        gen:
          description: "1 to 9, or `champions`."
          anyOf:
            - type: integer
              minimum: 1
              maximum: 9
            - description: "`champions`."
              type: string
        gameType:
          description: How it is played.
          type: string
          enum: ["Singles","Doubles"]
        level:
          description: "The level of its Pokémon."
          type: integer
          minimum: 1
          maximum: 100
        month:
          description: The month of its statistics, as YYYY-MM; null if unknown.
          anyOf:
            - type: string
              maxLength: 100
            - type: "null"
        pokemon:
          description: Its species, most used first.
          type: array
          items:
            $ref: "#/components/schemas/PokemonUsage"
    PokemonUsage:
      type: object
      required: ["species","usage"]
      properties:
        species:
          description: The species. A forme that an item gives is listed as itself.
          type: string
        usage:
          description: The share of teams that have it.
          type: number
    PokemonSetsReply:
      type: object
      required: ["summary","format","month","species","usage","abilities","items","moves","teraTypes","spreads","sets"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        format:
          description: The format's id; null for a species that has only an operator's sets.
          anyOf:
            - type: string
            - type: "null"
        month:
          description: The month of its statistics; null if unknown.
          anyOf:
            - type: string
            - type: "null"
        species:
          description: The species. A forme that an item gives is listed as itself.
          type: string
        usage:
          description: The share of teams that have it.
          type: number
          minimum: 0
          maximum: 1
        abilities:
          description: Most used first. The rarest are left out, so the shares fall short of the whole.
          type: array
          items:
            $ref: "#/components/schemas/PokemonAbilityShare"
          maxItems: 1000
        items:
          description: Most used first. The rarest are left out, so the shares fall short of the whole.
          type: array
          items:
            $ref: "#/components/schemas/PokemonItemShare"
          maxItems: 1000
        moves:
          description: Most used first. The rarest are left out, so the shares fall short of the whole.
          type: array
          items:
            $ref: "#/components/schemas/PokemonMoveShare"
          maxItems: 1000
        teraTypes:
          description: Most used first. The rarest are left out, so the shares fall short of the whole.
          type: array
          items:
            $ref: "#/components/schemas/PokemonTypeShare"
          maxItems: 1000
        spreads:
          description: Most used first. The rarest are left out, so the shares fall short of the whole.
          type: array
          items:
            $ref: "#/components/schemas/PokemonSpreadShare"
          maxItems: 1000
        sets:
          description: "`usual`, and then the operator's."
          type: array
          items:
            $ref: "#/components/schemas/PokemonNamedSet"
    PokemonAbilityShare:
      type: object
      required: ["name","share"]
      properties:
        name:
          description: The ability.
          type: string
        share:
          description: The share of the species' sets that have it.
          type: number
          minimum: 0
          maximum: 1
    PokemonItemShare:
      type: object
      required: ["name","share"]
      properties:
        name:
          description: The item; null for none.
          anyOf:
            - type: string
            - type: "null"
        share:
          description: The share of the species' sets that have it.
          type: number
          minimum: 0
          maximum: 1
    PokemonTypeShare:
      type: object
      required: ["name","share"]
      properties:
        name:
          description: The type.
          type: string
          enum: ["Normal","Fire","Water","Electric","Grass","Ice","Fighting","Poison","Ground","Flying","Psychic","Bug","Rock","Ghost","Dragon","Dark","Steel","Fairy","Stellar"]
        share:
          description: The share of the species' sets that have it.
          type: number
          minimum: 0
          maximum: 1
    PokemonSpreadShare:
      type: object
      required: ["nature","evs","share"]
      properties:
        nature:
          description: The nature; null in gens 1-2.
          anyOf:
            - type: string
            - type: "null"
        evs:
          description: The stats that have any.
          $ref: "#/components/schemas/PokemonUsedEvs"
        share:
          description: The share of the species' sets that have it.
          type: number
          minimum: 0
          maximum: 1
    PokemonUsedEvs:
      type: object
      additionalProperties: false
      properties:
        hp:
          description: EVs, or stat points.
          type: integer
          minimum: 0
          maximum: 255
          default: 0
        atk:
          description: EVs, or stat points.
          type: integer
          minimum: 0
          maximum: 255
          default: 0
        def:
          description: EVs, or stat points.
          type: integer
          minimum: 0
          maximum: 255
          default: 0
        spa:
          description: EVs, or stat points.
          type: integer
          minimum: 0
          maximum: 255
          default: 0
        spd:
          description: EVs, or stat points.
          type: integer
          minimum: 0
          maximum: 255
          default: 0
        spe:
          description: EVs, or stat points.
          type: integer
          minimum: 0
          maximum: 255
          default: 0
    PokemonNamedSet:
      type: object
      required: ["name","pokemon"]
      properties:
        name:
          description: What `set` calls it.
          type: string
        pokemon:
          description: "The set, valid as it stands wherever a Pokémon is."
          $ref: "#/components/schemas/Pokemon"
    PokemonSpeciesList:
      type: object
      required: ["total","items"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/PokemonSpeciesListItem"
    PokemonSpeciesListItem:
      type: object
      required: ["id","name","number","types","nonstandard"]
      properties:
        id:
          description: The name in lower-case letters and digits.
          type: string
        name:
          description: The name.
          type: string
          minLength: 1
          maxLength: 60
        number:
          description: "Pokédex number; negative for a fan-made one."
          type: integer
          minimum: -30000
          maximum: 30000
        types:
          description: Its types.
          type: array
          items:
            type: string
            enum: ["Normal","Fire","Water","Electric","Grass","Ice","Fighting","Poison","Ground","Flying","Psychic","Bug","Rock","Ghost","Dragon","Dark","Steel","Fairy","Stellar"]
          minItems: 1
          maxItems: 2
        nonstandard:
          description: It cannot be had in this generation's games.
          type: boolean
    PokemonSpecies:
      type: object
      required: ["id","name","number","types","baseStats","weightkg","gender","abilities","baseSpecies","requiredItem","gigantamaxMove","canEvolve","nonstandard","formes","learnset"]
      properties:
        id:
          description: The name in lower-case letters and digits.
          type: string
        name:
          description: The name.
          type: string
          minLength: 1
          maxLength: 60
        number:
          description: "Pokédex number; negative for a fan-made one."
          type: integer
          minimum: -30000
          maximum: 30000
        types:
          description: Its types.
          type: array
          items:
            type: string
            enum: ["Normal","Fire","Water","Electric","Grass","Ice","Fighting","Poison","Ground","Flying","Psychic","Bug","Rock","Ghost","Dragon","Dark","Steel","Fairy","Stellar"]
          minItems: 1
          maxItems: 2
        baseStats:
          description: Its base stats.
          $ref: "#/components/schemas/PokemonSpeciesStats"
        weightkg:
          description: Its weight.
          type: number
          minimum: 0
          maximum: 1000
        gender:
          description: Its only gender; null if it has both.
          anyOf:
            - type: string
              enum: ["M","F","N"]
            - type: "null"
        abilities:
          description: Its abilities, the default first.
          type: array
          items:
            type: string
          maxItems: 4
        baseSpecies:
          description: The species that it is a forme of.
          type: string
          maxLength: 60
        requiredItem:
          description: The item that this forme holds.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        gigantamaxMove:
          description: Its G-Max move, for a move's `overrideMove`.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        canEvolve:
          description: Eviolite works for it.
          type: boolean
        nonstandard:
          description: It cannot be had in this generation's games.
          type: boolean
        formes:
          description: Every forme of its base species, itself included.
          type: array
          items:
            description: A species.
            type: string
            maxLength: 60
          maxItems: 2000
        learnset:
          description: The moves that it can have in this generation.
          type: array
          items:
            description: A move.
            type: string
          maxItems: 2000
    PokemonSpeciesStats:
      type: object
      required: ["hp","atk","def","spa","spd","spe"]
      properties:
        hp:
          description: HP.
          type: integer
          minimum: 1
          maximum: 255
        atk:
          description: Attack.
          type: integer
          minimum: 1
          maximum: 255
        def:
          description: Defence.
          type: integer
          minimum: 1
          maximum: 255
        spa:
          description: Special Attack.
          type: integer
          minimum: 1
          maximum: 255
        spd:
          description: Special Defence.
          type: integer
          minimum: 1
          maximum: 255
        spe:
          description: Speed.
          type: integer
          minimum: 1
          maximum: 255
    PokemonMoveList:
      type: object
      required: ["total","items"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/PokemonMoveListItem"
    PokemonMoveListItem:
      type: object
      required: ["id","name","type","category","basePower","accuracy"]
      properties:
        id:
          description: The name in lower-case letters and digits.
          type: string
        name:
          description: The name.
          type: string
          minLength: 1
          maxLength: 60
        type:
          description: Its type.
          type: string
          enum: ["Normal","Fire","Water","Electric","Grass","Ice","Fighting","Poison","Ground","Flying","Psychic","Bug","Rock","Ghost","Dragon","Dark","Steel","Fairy","Stellar","???"]
        category:
          description: Its category.
          type: string
          enum: ["Physical","Special","Status"]
        basePower:
          description: Its power; 0 if that varies or is none.
          type: integer
          minimum: 0
          maximum: 999
        accuracy:
          description: Its accuracy in percent; null if it never misses.
          anyOf:
            - type: integer
              minimum: 1
              maximum: 100
            - type: "null"
    PokemonMove:
      type: object
      required: ["id","name","type","category","basePower","accuracy","pp","priority","target","hits","critStage","flags","recoil","drain","zPower","maxPower","effect","userStages","targetStages","inflicts"]
      properties:
        id:
          description: The name in lower-case letters and digits.
          type: string
        name:
          description: The name.
          type: string
          minLength: 1
          maxLength: 60
        type:
          description: Its type.
          type: string
          enum: ["Normal","Fire","Water","Electric","Grass","Ice","Fighting","Poison","Ground","Flying","Psychic","Bug","Rock","Ghost","Dragon","Dark","Steel","Fairy","Stellar","???"]
        category:
          description: Its category.
          type: string
          enum: ["Physical","Special","Status"]
        basePower:
          description: Its power; 0 if that varies or is none.
          type: integer
          minimum: 0
          maximum: 999
        accuracy:
          description: Its accuracy in percent; null if it never misses.
          anyOf:
            - type: integer
              minimum: 1
              maximum: 100
            - type: "null"
        pp:
          description: Its power points.
          type: integer
          minimum: 0
          maximum: 99
        priority:
          description: Its priority.
          type: integer
          minimum: -7
          maximum: 5
        target:
          description: What it hits; `allAdjacent` and `allAdjacentFoes` are spread moves.
          type: string
          enum: ["normal","allAdjacent","allAdjacentFoes","adjacentAlly","adjacentAllyOrSelf","adjacentFoe","all","allies","allySide","allyTeam","any","foeSide","randomNormal","scripted","self"]
        hits:
          description: How many times it hits.
          $ref: "#/components/schemas/PokemonMoveHits"
        critStage:
          description: Stages of critical-hit ratio.
          type: integer
          minimum: 0
          maximum: 4
        flags:
          description: What kind of move it is, as abilities, items and rules ask.
          type: array
          items:
            type: string
            enum: ["alwaysCrits","binds","bite","breaksProtect","bullet","contact","costsHalfHP","costsQuarterHP","crashes","gigantamax","heals","hiddenPower","hitsDefense","ignoresAbility","ignoresDefenseStages","ignoresEvasion","incalculable","inheritsPower","maxMove","multiAccuracy","needsHistory","needsSereneGrace","oneHitKO","onlyStages","pledge","pulse","punch","secondary","slicing","sound","stagesAfterUse","strikesOnce","typeless","wind","zMove"]
        recoil:
          description: The share of the damage that its user loses, as numerator and denominator.
          anyOf:
            - type: array
              items:
                description: A part.
                type: integer
                minimum: 1
                maximum: 100
              minItems: 2
              maxItems: 2
            - type: "null"
        drain:
          description: The share that its user regains.
          anyOf:
            - type: array
              items:
                description: A part.
                type: integer
                minimum: 1
                maximum: 100
              minItems: 2
              maxItems: 2
            - type: "null"
        zPower:
          description: The power of its Z-move.
          anyOf:
            - type: integer
              minimum: 1
              maximum: 999
            - type: "null"
        maxPower:
          description: The power of its Max move.
          anyOf:
            - type: integer
              minimum: 1
              maximum: 999
            - type: "null"
        effect:
          description: The move whose special rules it follows.
          anyOf:
            - type: string
              maxLength: 60
            - type: "null"
        userStages:
          description: What it does for certain to its user's stages, by stat. With the flag `needsSereneGrace`, this and the next two need that ability.
          $ref: "#/components/schemas/PokemonMoveStages"
        targetStages:
          description: What it does for certain to its target's stages.
          $ref: "#/components/schemas/PokemonMoveStages"
        inflicts:
          description: The status that it inflicts for certain.
          anyOf:
            - type: string
              enum: ["brn","par","psn","tox","slp","frz"]
            - type: "null"
    PokemonMoveHits:
      type: object
      required: ["min","max"]
      properties:
        min:
          description: The fewest.
          type: integer
          minimum: 1
          maximum: 10
        max:
          description: The most.
          type: integer
          minimum: 1
          maximum: 10
    PokemonMoveStages:
      type: object
      additionalProperties: false
      properties:
        atk:
          description: Stages gained, or lost.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        def:
          description: Stages gained, or lost.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        spa:
          description: Stages gained, or lost.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        spd:
          description: Stages gained, or lost.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        spe:
          description: Stages gained, or lost.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        accuracy:
          description: Stages gained, or lost.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
        evasion:
          description: Stages gained, or lost.
          type: integer
          minimum: -6
          maximum: 6
          default: 0
    PokemonAbilityList:
      type: object
      required: ["total","items"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/PokemonAbility"
    PokemonAbility:
      type: object
      required: ["id","name","usesAbilityOn"]
      properties:
        id:
          description: The name in lower-case letters and digits.
          type: string
        name:
          description: The name.
          type: string
          minLength: 1
          maxLength: 60
        usesAbilityOn:
          description: "It waits for a Pokémon's `abilityOn`."
          type: boolean
    PokemonItemList:
      type: object
      required: ["total","items"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/PokemonItemListItem"
    PokemonItemListItem:
      type: object
      required: ["id","name","megaEvolves"]
      properties:
        id:
          description: The name in lower-case letters and digits.
          type: string
        name:
          description: The name.
          type: string
          minLength: 1
          maxLength: 60
        megaEvolves:
          description: The species that it Mega Evolves; null if it is no Mega Stone.
          type: ["string","null"]
    PokemonItem:
      type: object
      required: ["id","name","megaEvolves","formeBySpecies","isBerry","flingPower"]
      properties:
        id:
          description: The name in lower-case letters and digits.
          type: string
        name:
          description: The name.
          type: string
          minLength: 1
          maxLength: 60
        megaEvolves:
          description: The species that it Mega Evolves; null if it is no Mega Stone.
          type: ["string","null"]
        formeBySpecies:
          description: For each species that it changes under `activate`, the forme.
          type: object
          additionalProperties:
            type: string
        isBerry:
          description: It is a berry.
          type: boolean
        flingPower:
          description: Fling's power with it, or 0.
          type: integer
    PokemonNatureList:
      type: object
      required: ["total","items"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/PokemonNature"
    PokemonNature:
      type: object
      required: ["id","name","plus","minus"]
      properties:
        id:
          description: The name in lower-case letters and digits.
          type: string
        name:
          description: The name.
          type: string
          minLength: 1
          maxLength: 60
        plus:
          description: The stat that it raises by a tenth; null if it is neutral.
          anyOf:
            - type: string
              enum: ["hp","atk","def","spa","spd","spe","accuracy","evasion"]
            - type: "null"
        minus:
          description: The stat that it lowers by a tenth.
          anyOf:
            - type: string
              enum: ["hp","atk","def","spa","spd","spe","accuracy","evasion"]
            - type: "null"
    PokemonTypeList:
      type: object
      required: ["total","items"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/PokemonType"
    PokemonType:
      type: object
      required: ["id","name","defending"]
      properties:
        id:
          description: The name in lower-case letters and digits.
          type: string
        name:
          description: The name.
          type: string
          minLength: 1
          maxLength: 60
        attacking:
          description: The multiplier of its moves against each type; not for a pair.
          type: object
          additionalProperties:
            type: number
        defending:
          description: The multiplier of each type's moves against it.
          type: object
          additionalProperties:
            type: number
        withAbility:
          description: "With `ability`: the same, for a Pokémon that has it."
          type: object
          additionalProperties:
            type: number
    DndDiceReply:
      type: object
      required: ["summary","distribution"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        chance:
          description: "With `atLeast`, `atMost` or `exactly`: the chance that all of them hold."
          type: number
        contest:
          description: "With `versus`: who rolls higher."
          $ref: "#/components/schemas/DndDiceContest"
        distribution:
          description: The total.
          $ref: "#/components/schemas/Distribution"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    DndDiceContest:
      type: object
      required: ["win","tie","lose"]
      properties:
        win:
          description: The chance that `expression` is the higher.
          type: number
        tie:
          description: The chance that they are equal.
          type: number
        lose:
          description: The chance that `versus` is the higher.
          type: number
    Distribution:
      type: object
      required: ["min","max","mean","stdDev","percentiles","pmf"]
      properties:
        min:
          description: The least possible value.
          type: integer
        max:
          description: The greatest possible value.
          type: integer
        mean:
          description: The mean.
          type: number
        stdDev:
          description: The standard deviation.
          type: number
        percentiles:
          description: Each is the least value whose cumulative chance reaches it.
          $ref: "#/components/schemas/Percentiles"
        pmf:
          description: "`pmf[i]` is the chance of `min + i`."
          type: array
          items:
            description: A chance.
            type: number
    Percentiles:
      type: object
      required: ["p10","p25","p50","p75","p90"]
      properties:
        p10:
          description: The 10th percentile.
          type: integer
        p25:
          description: The 25th percentile.
          type: integer
        p50:
          description: The median.
          type: integer
        p75:
          description: The 75th percentile.
          type: integer
        p90:
          description: The 90th percentile.
          type: integer
    DndDprReply:
      type: object
      required: ["summary","rules","target","dpr","attacks","riders","saves","automatic","byRound","distribution"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        rules:
          description: The edition used.
          type: string
          enum: ["2014","2024"]
        target:
          description: The target, as resolved.
          $ref: "#/components/schemas/DndResolvedTarget"
        dpr:
          description: Mean damage to all targets, divided by `rounds`.
          type: number
        firstTargetDpr:
          description: "With several targets: the part of `dpr` that the first one takes."
          type: number
        attacks:
          description: One for each attack.
          type: array
          items:
            $ref: "#/components/schemas/DndAttackOutcome"
        riders:
          description: One for each rider.
          type: array
          items:
            $ref: "#/components/schemas/DndRiderOutcome"
        saves:
          description: One for each save.
          type: array
          items:
            $ref: "#/components/schemas/DndSaveOutcome"
        automatic:
          description: One for each automatic entry.
          type: array
          items:
            $ref: "#/components/schemas/DndAutomaticOutcome"
        byRound:
          description: One for each round.
          type: array
          items:
            $ref: "#/components/schemas/DndRoundOutcome"
        byAc:
          description: "With `acRange`: one for each AC, ascending."
          type: array
          items:
            $ref: "#/components/schemas/DndAcOutcome"
        distribution:
          description: Total damage over all rounds and targets.
          $ref: "#/components/schemas/Distribution"
        steps:
          description: "With `explain`: each term and modifier, in the order applied."
          type: array
          items:
            $ref: "#/components/schemas/Step"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    DndResolvedTarget:
      type: object
      required: ["ac"]
      properties:
        ac:
          description: Armor Class.
          type: integer
        hp:
          description: Hit points, if known.
          type: integer
    DndAttackOutcome:
      type: object
      required: ["hitChance","critChance","missChance","meanOnHit","meanOnCrit","mean","dpr"]
      properties:
        name:
          description: The entry's label.
          type: string
        hitChance:
          description: Per roll made, crits included. Like all figures per roll, 0 if none is made.
          type: number
        critChance:
          description: Per roll made.
          type: number
        missChance:
          description: Per roll made.
          type: number
        meanOnHit:
          description: Its own damage on a hit that is no crit, after defences and without riders.
          type: number
        meanOnCrit:
          description: The same on a crit.
          type: number
        mean:
          description: Damage per roll made, riders and Graze included.
          type: number
        dpr:
          description: Damage per round of the whole entry.
          type: number
    DndRiderOutcome:
      type: object
      required: ["meanUses"]
      properties:
        name:
          description: The entry's label.
          type: string
        meanUses:
          description: Uses over all rounds.
          type: number
    DndSaveOutcome:
      type: object
      required: ["mean","dpr","failChance"]
      properties:
        name:
          description: The entry's label.
          type: string
        mean:
          description: Damage of one use to one target.
          type: number
        dpr:
          description: Damage per round of the whole entry.
          type: number
        failChance:
          description: The chance that a target fails its save.
          type: number
    DndAutomaticOutcome:
      type: object
      required: ["mean","dpr"]
      properties:
        name:
          description: The entry's label.
          type: string
        mean:
          description: Damage of one use to one target.
          type: number
        dpr:
          description: Damage per round of the whole entry.
          type: number
    DndRoundOutcome:
      type: object
      required: ["round","mean"]
      properties:
        round:
          description: The round, counted from 1.
          type: integer
        mean:
          description: Damage in this round.
          type: number
        killChance:
          description: "With `hp`: the chance that the first target has dropped by its end."
          type: number
    DndAcOutcome:
      type: object
      required: ["ac","dpr"]
      properties:
        ac:
          description: The target's AC.
          type: integer
        dpr:
          description: Damage per round against it.
          type: number
    DndCharacterReply:
      type: object
      required: ["summary","rules","target","dpr","attacks","riders","saves","automatic","byRound","distribution","request","assumptions","burst"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        rules:
          description: The edition used.
          type: string
          enum: ["2014","2024"]
        target:
          description: The target, as resolved.
          $ref: "#/components/schemas/DndResolvedTarget"
        dpr:
          description: Mean damage to all targets, divided by `rounds`.
          type: number
        firstTargetDpr:
          description: "With several targets: the part of `dpr` that the first one takes."
          type: number
        attacks:
          description: One for each attack.
          type: array
          items:
            $ref: "#/components/schemas/DndAttackOutcome"
        riders:
          description: One for each rider.
          type: array
          items:
            $ref: "#/components/schemas/DndRiderOutcome"
        saves:
          description: One for each save.
          type: array
          items:
            $ref: "#/components/schemas/DndSaveOutcome"
        automatic:
          description: One for each automatic entry.
          type: array
          items:
            $ref: "#/components/schemas/DndAutomaticOutcome"
        byRound:
          description: One for each round.
          type: array
          items:
            $ref: "#/components/schemas/DndRoundOutcome"
        byAc:
          description: "With `acRange`: one for each AC, ascending."
          type: array
          items:
            $ref: "#/components/schemas/DndAcOutcome"
        distribution:
          description: Total damage over all rounds and targets.
          $ref: "#/components/schemas/Distribution"
        steps:
          description: "With `explain`: each term and modifier, in the order applied."
          type: array
          items:
            $ref: "#/components/schemas/Step"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
        request:
          description: The request to `/v1/dnd/dpr` that it became, which gives the same figures.
          $ref: "#/components/schemas/DndDprRequest"
        assumptions:
          description: Each default and choice behind the figures.
          type: array
          items:
            description: One sentence.
            type: string
        burst:
          description: The highest `mean` of `byRound`.
          type: number
        breakEvenAc:
          description: "With `acRange`: the AC up to which -5/+10 deals more. It is null if the character has none, if it fails at AC 1, or if it still pays at 40."
          type: ["integer","null"]
        byEncounter:
          description: "With `day`: one for each fight. `dpr`, `byAc` and `breakEvenAc` then go by their mean, and the rest of the reply is the first fight's."
          type: array
          items:
            $ref: "#/components/schemas/DndFightMean"
          maxItems: 12
    DndFightMean:
      type: object
      required: ["dpr"]
      properties:
        dpr:
          description: Damage per round in this fight.
          type: number
    DndTranslatedReply:
      type: object
      required: ["summary","rules","target","dpr","attacks","riders","saves","automatic","byRound","distribution","request","assumptions"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        rules:
          description: The edition used.
          type: string
          enum: ["2014","2024"]
        target:
          description: The target, as resolved.
          $ref: "#/components/schemas/DndResolvedTarget"
        dpr:
          description: Mean damage to all targets, divided by `rounds`.
          type: number
        firstTargetDpr:
          description: "With several targets: the part of `dpr` that the first one takes."
          type: number
        attacks:
          description: One for each attack.
          type: array
          items:
            $ref: "#/components/schemas/DndAttackOutcome"
        riders:
          description: One for each rider.
          type: array
          items:
            $ref: "#/components/schemas/DndRiderOutcome"
        saves:
          description: One for each save.
          type: array
          items:
            $ref: "#/components/schemas/DndSaveOutcome"
        automatic:
          description: One for each automatic entry.
          type: array
          items:
            $ref: "#/components/schemas/DndAutomaticOutcome"
        byRound:
          description: One for each round.
          type: array
          items:
            $ref: "#/components/schemas/DndRoundOutcome"
        byAc:
          description: "With `acRange`: one for each AC, ascending."
          type: array
          items:
            $ref: "#/components/schemas/DndAcOutcome"
        distribution:
          description: Total damage over all rounds and targets.
          $ref: "#/components/schemas/Distribution"
        steps:
          description: "With `explain`: each term and modifier, in the order applied."
          type: array
          items:
            $ref: "#/components/schemas/Step"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
        request:
          description: The request to `/v1/dnd/dpr` that it became, which gives the same figures.
          $ref: "#/components/schemas/DndDprRequest"
        assumptions:
          description: Each default and choice behind the figures.
          type: array
          items:
            description: One sentence.
            type: string
    DndCompareReply:
      type: object
      required: ["summary","builds","grid","ranking","leaderChanges"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        builds:
          description: In the request's order.
          type: array
          items:
            $ref: "#/components/schemas/DndComparedBuild"
          maxItems: 8
        grid:
          description: By level, then AC.
          type: array
          items:
            $ref: "#/components/schemas/DndGridCell"
        ranking:
          description: The highest first.
          type: array
          items:
            $ref: "#/components/schemas/DndRank"
          maxItems: 8
        leaderChanges:
          description: In the grid's order.
          type: array
          items:
            $ref: "#/components/schemas/DndLeaderChange"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    DndComparedBuild:
      type: object
      required: ["name","label","assumptions"]
      properties:
        name:
          description: What the build is called.
          type: string
        label:
          description: The same, with what tells it from any other of that name.
          type: string
        assumptions:
          description: Each default and choice behind the figures.
          type: array
          items:
            description: One sentence.
            type: string
    DndGridCell:
      type: object
      required: ["ac","dpr","leader"]
      properties:
        level:
          description: "With `levelRange`: the level."
          type: integer
        ac:
          description: The target's AC.
          type: integer
        dpr:
          description: One figure for each build.
          type: array
          items:
            description: Damage per round.
            type: number
          maxItems: 8
        leader:
          description: The index of the highest. Within 1e-9, the earlier build wins.
          type: integer
    DndRank:
      type: object
      required: ["index","name","dpr","burst","tied"]
      properties:
        index:
          description: The build's index, counted from 0.
          type: integer
        name:
          description: What it is called.
          type: string
        dpr:
          description: Its mean over the grid.
          type: number
        burst:
          description: The same for its best round, of a day's first fight.
          type: number
        tied:
          description: Another entry has the same `dpr`, within 1e-9.
          type: boolean
    DndLeaderChange:
      type: object
      required: ["axis","ac","from","to"]
      properties:
        axis:
          description: The cell one lower on this axis has another leader.
          type: string
          enum: ["ac","level"]
        level:
          description: "With `levelRange`: the cell's level."
          type: integer
        ac:
          description: The cell's AC.
          type: integer
        from:
          description: The index of the lower cell's leader.
          type: integer
        to:
          description: The index of this cell's leader.
          type: integer
    DndOptimizeReply:
      type: object
      required: ["summary","builds","tried","assumptions"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        builds:
          description: The best first. Any two differ in `dpr` or in their feats.
          type: array
          items:
            $ref: "#/components/schemas/DndFoundBuild"
        tried:
          description: How many builds were evaluated.
          type: integer
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
        assumptions:
          description: Each default and choice behind the figures.
          type: array
          items:
            description: One sentence.
            type: string
    DndFoundBuild:
      type: object
      required: ["character","dpr","text"]
      properties:
        character:
          description: Sent to `/v1/dnd/character` with the same setting, it gives `dpr`.
          $ref: "#/components/schemas/DndCharacter"
        dpr:
          description: Its damage per round.
          type: number
        text:
          description: Its attack, and what the search has added.
          type: string
    DndEncounterReply:
      type: object
      required: ["summary","rules","winChance","margin","lossChance","undecidedChance","dropChance","fights","party","monsters","rounds","byRound","assumptions"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        rules:
          description: The edition used.
          type: string
          enum: ["2014","2024"]
        winChance:
          description: That every monster goes down.
          type: number
        margin:
          description: Half the width of its 95% Wilson interval.
          type: number
        lossChance:
          description: That the whole party is down at once.
          type: number
        undecidedChance:
          description: That neither is so in 20 rounds.
          type: number
        dropChance:
          description: That some member of the party goes down, even if it is raised again.
          type: number
        fights:
          description: The fights that were sampled.
          type: integer
        difficulty:
          description: If all of the party have a level, and all the monsters `xp`.
          $ref: "#/components/schemas/DndDifficulty"
        party:
          description: A row for each creature, in order.
          type: array
          items:
            $ref: "#/components/schemas/DndCreatureOutcome"
        monsters:
          description: A row for each creature, in order.
          type: array
          items:
            $ref: "#/components/schemas/DndCreatureOutcome"
        rounds:
          description: The round in which the fight ends; 20 for an undecided one.
          $ref: "#/components/schemas/Distribution"
        byRound:
          description: One for each round of the longest fight.
          type: array
          items:
            $ref: "#/components/schemas/DndRoundOdds"
          maxItems: 20
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
        assumptions:
          description: Each default and choice behind the figures.
          type: array
          items:
            description: One sentence.
            type: string
    DndDifficulty:
      type: object
      required: ["xp","label"]
      properties:
        xp:
          description: The monsters' experience points.
          type: integer
        label:
          description: The first of SRD 5.2.1's budgets, summed over the party, that holds them.
          type: string
          enum: ["low","moderate","high","beyondHigh"]
    DndCreatureOutcome:
      type: object
      required: ["name","ac","hp","dropChance","meanHP","meanDamage"]
      properties:
        name:
          description: Its label, numbered within a `count`.
          type: string
        ac:
          description: Its Armor Class.
          type: integer
        hp:
          description: Its hit points at the start.
          type: integer
        dropChance:
          description: That it goes down at least once.
          type: number
        meanHP:
          description: At the end; 0 when it is down.
          type: number
        meanDamage:
          description: The hit points that its enemies lose to it in a fight.
          type: number
    DndRoundOdds:
      type: object
      required: ["round","winChance","lossChance"]
      properties:
        round:
          description: The round, counted from 1.
          type: integer
        winChance:
          description: That the party has won by its end.
          type: number
        lossChance:
          description: That it has lost by then.
          type: number
    DndMonsterList:
      type: object
      required: ["total","items"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/DndMonsterListItem"
    DndMonsterListItem:
      type: object
      required: ["rules","name","size","type","cr","ac","hp"]
      properties:
        rules:
          description: The edition that it belongs to.
          type: string
          enum: ["2014","2024"]
        name:
          description: What to send as `monster`.
          type: string
          minLength: 1
          maxLength: 100
        size:
          description: Its size.
          type: string
          enum: ["tiny","small","medium","large","huge","gargantuan"]
        type:
          description: Its creature type; a swarm has its members'.
          type: string
          enum: ["aberration","beast","celestial","construct","dragon","elemental","fey","fiend","giant","humanoid","monstrosity","ooze","plant","undead"]
        cr:
          description: Challenge rating; 1/8 is 0.125.
          type: number
          minimum: 0
          maximum: 30
        ac:
          description: Armor Class, without spells.
          type: integer
          minimum: 0
          maximum: 50
        hp:
          description: Average hit points.
          type: integer
          minimum: 1
          maximum: 100000
    DndMonster:
      type: object
      required: ["rules","name","size","type","cr","ac","hp","abilities","saveBonuses","resistances","immunities","vulnerabilities","conditionImmunities","magicResistance","evasion","legendaryResistance","attacks"]
      properties:
        rules:
          description: The edition that it belongs to.
          type: string
          enum: ["2014","2024"]
        name:
          description: What to send as `monster`.
          type: string
          minLength: 1
          maxLength: 100
        size:
          description: Its size.
          type: string
          enum: ["tiny","small","medium","large","huge","gargantuan"]
        type:
          description: Its creature type; a swarm has its members'.
          type: string
          enum: ["aberration","beast","celestial","construct","dragon","elemental","fey","fiend","giant","humanoid","monstrosity","ooze","plant","undead"]
        cr:
          description: Challenge rating; 1/8 is 0.125.
          type: number
          minimum: 0
          maximum: 30
        ac:
          description: Armor Class, without spells.
          type: integer
          minimum: 0
          maximum: 50
        hp:
          description: Average hit points.
          type: integer
          minimum: 1
          maximum: 100000
        hitDice:
          description: Its hit points as dice.
          type: string
          minLength: 1
          maxLength: 256
        abilities:
          description: Ability scores; each is by default 10.
          $ref: "#/components/schemas/DndAbilityScoresReply"
        saveBonuses:
          description: Bonuses to saving throws; each is by default the ability's modifier.
          $ref: "#/components/schemas/DndSaveBonusesReply"
        resistances:
          description: Types of damage that are halved.
          type: array
          items:
            $ref: "#/components/schemas/DndDefenseReply"
          maxItems: 32
        immunities:
          description: Types of damage that do nothing.
          type: array
          items:
            $ref: "#/components/schemas/DndDefenseReply"
          maxItems: 32
        vulnerabilities:
          description: Types of damage that are doubled.
          type: array
          items:
            $ref: "#/components/schemas/DndDefenseReply"
          maxItems: 32
        conditionImmunities:
          description: Conditions that it cannot have.
          type: array
          items:
            type: string
            enum: ["blinded","charmed","deafened","exhaustion","frightened","grappled","incapacitated","invisible","paralyzed","petrified","poisoned","prone","restrained","stunned","unconscious"]
        magicResistance:
          description: It has advantage on saves against magic.
          type: boolean
        evasion:
          description: It has Evasion.
          type: boolean
        legendaryResistance:
          description: Uses a day outside its lair.
          type: integer
          minimum: 0
          maximum: 20
        attacks:
          description: Its attacks that deal damage. Without `actions`, its turn is the best one of them.
          type: array
          items:
            $ref: "#/components/schemas/DndMonsterAttack"
          maxItems: 30
        xp:
          description: Experience points; by default those of a `cr` above 0.
          type: integer
          minimum: 0
          maximum: 10000000
        initiative:
          description: Its bonus to initiative; by default its Dexterity modifier.
          type: integer
          minimum: -50
          maximum: 50
        actions:
          description: Its actions that deal damage, without bonus actions, reactions and spells.
          type: array
          items:
            $ref: "#/components/schemas/DndAction"
          maxItems: 24
        multiattack:
          description: The options of its Multiattack, of which a turn takes one.
          type: array
          items:
            description: The slots of one option, in order.
            type: array
            items:
              $ref: "#/components/schemas/DndSlot"
            minItems: 1
            maxItems: 8
          maxItems: 8
        legendaryActions:
          description: What it does in each round beside its action.
          $ref: "#/components/schemas/DndLegendaryActions"
        traits:
          description: Its traits that change a figure.
          $ref: "#/components/schemas/DndMonsterTraits"
        notModelled:
          description: What its stat block has beyond these keys; replies name each in a note.
          $ref: "#/components/schemas/DndMonsterOmissions"
    DndAbilityScoresReply:
      type: object
      properties:
        str:
          description: Strength.
          type: integer
          minimum: 1
          maximum: 30
        dex:
          description: Dexterity.
          type: integer
          minimum: 1
          maximum: 30
        con:
          description: Constitution.
          type: integer
          minimum: 1
          maximum: 30
        int:
          description: Intelligence.
          type: integer
          minimum: 1
          maximum: 30
        wis:
          description: Wisdom.
          type: integer
          minimum: 1
          maximum: 30
        cha:
          description: Charisma.
          type: integer
          minimum: 1
          maximum: 30
    DndSaveBonusesReply:
      type: object
      properties:
        str:
          description: Strength.
          type: integer
          minimum: -50
          maximum: 50
        dex:
          description: Dexterity.
          type: integer
          minimum: -50
          maximum: 50
        con:
          description: Constitution.
          type: integer
          minimum: -50
          maximum: 50
        int:
          description: Intelligence.
          type: integer
          minimum: -50
          maximum: 50
        wis:
          description: Wisdom.
          type: integer
          minimum: -50
          maximum: 50
        cha:
          description: Charisma.
          type: integer
          minimum: -50
          maximum: 50
    DndDefenseReply:
      type: object
      required: ["type"]
      properties:
        type:
          description: The type of damage.
          type: string
          enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
        nonmagical:
          description: It applies only to attacks that are not `magical`, and never to saves.
          type: boolean
        unless:
          description: "With `nonmagical`: nor does it apply to attacks of this `material`."
          type: string
          enum: ["silvered","adamantine"]
    DndMonsterAttack:
      type: object
      required: ["name","toHit","damage"]
      properties:
        name:
          description: The action's name.
          type: string
          minLength: 1
          maxLength: 100
        toHit:
          description: The bonus to the attack roll.
          type: integer
          minimum: -50
          maximum: 50
        damage:
          description: Its damage with no condition or save, with type tags.
          type: string
          minLength: 1
          maxLength: 256
    DndAction:
      type: object
      required: ["name","kind","damage"]
      additionalProperties: false
      properties:
        name:
          description: Its name, by which `multiattack` and `legendaryActions` refer to it.
          type: string
          minLength: 1
          maxLength: 100
        kind:
          description: It makes an attack roll, forces a save, or needs no roll.
          type: string
          enum: ["attack","save","automatic"]
        toHit:
          description: "Of an attack: the bonus to its roll."
          type: integer
          minimum: -50
          maximum: 50
        dc:
          description: "Of a save: the total that succeeds."
          type: integer
          minimum: 1
          maximum: 50
        ability:
          description: "Of a save: the ability with which the target saves."
          type: string
          enum: ["str","dex","con","int","wis","cha"]
        damage:
          description: What it always deals, with type tags; `0` if all is behind `save`.
          type: string
          minLength: 1
          maxLength: 256
        critDamage:
          description: "Of an attack: damage added on a crit, rolled once."
          type: string
          minLength: 1
          maxLength: 256
        onSave:
          description: "Of a save: the damage on a success; by default half."
          type: string
          enum: ["half","none"]
        ranged:
          description: "Of an attack: it is a ranged one."
          type: boolean
          default: false
        save:
          description: "Of an attack: a save that follows each hit."
          $ref: "#/components/schemas/DndActionSave"
        area:
          description: It catches several targets.
          type: boolean
          default: false
        count:
          description: Separate rolls in one use.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        magical:
          description: It is a spell, a magic weapon or a magical effect.
          type: boolean
          default: false
        recharge:
          description: Once used, it is spent until a d6, rolled as each later turn starts, shows this or more. By default it is never spent.
          type: integer
          minimum: 2
          maximum: 6
        uses:
          description: How often it can be used in a fight; by default without limit.
          type: integer
          minimum: 1
          maximum: 20
        needs:
          description: A situation without which it cannot be used, so that it is left out.
          type: string
          enum: ["curse","movement","randomRay","restrained","burning","grapple","prone","charmed","frightened","charge","thirdRoar","underwater","hit","secondTarget","other"]
    DndActionSave:
      type: object
      required: ["dc","ability","damage"]
      additionalProperties: false
      properties:
        dc:
          description: The save succeeds on this total or more.
          type: integer
          minimum: 1
          maximum: 50
        ability:
          description: The ability with which the target saves.
          type: string
          enum: ["str","dex","con","int","wis","cha"]
        damage:
          description: Dice with type tags; a crit does not double them.
          type: string
          minLength: 1
          maxLength: 256
        onSave:
          description: The damage on a successful save; by default half.
          type: string
          enum: ["half","none"]
    DndSlot:
      type: object
      required: ["count","of"]
      properties:
        count:
          description: How many actions it takes; by default 1.
          type: integer
          minimum: 1
          maximum: 20
        of:
          description: The actions from which each is chosen.
          type: array
          items:
            description: The name of an action.
            type: string
            minLength: 1
            maxLength: 100
          minItems: 1
          maxItems: 24
        needs:
          description: A situation without which it cannot be used, so that it is left out.
          type: string
          enum: ["curse","movement","randomRay","restrained","burning","grapple","prone","charmed","frightened","charge","thirdRoar","underwater","hit","secondTarget","other"]
    DndLegendaryActions:
      type: object
      required: ["uses","options"]
      properties:
        uses:
          description: Uses a round, outside its lair.
          type: integer
          minimum: 1
          maximum: 10
        options:
          description: The options that deal damage.
          type: array
          items:
            $ref: "#/components/schemas/DndLegendaryOption"
          maxItems: 8
    DndLegendaryOption:
      type: object
      required: ["name"]
      additionalProperties: false
      properties:
        name:
          description: Its name.
          type: string
          minLength: 1
          maxLength: 100
        cost:
          description: The uses that it takes; by default 1.
          type: integer
          minimum: 1
          maximum: 10
        oncePerRound:
          description: It cannot be repeated within a round.
          type: boolean
          default: false
        of:
          description: The actions of which it takes one.
          type: array
          items:
            description: The name of an action.
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 24
        action:
          description: "In place of `of`: an action of its own."
          $ref: "#/components/schemas/DndActionEffect"
    DndActionEffect:
      type: object
      required: ["kind","damage"]
      additionalProperties: false
      properties:
        kind:
          description: It makes an attack roll, forces a save, or needs no roll.
          type: string
          enum: ["attack","save","automatic"]
        toHit:
          description: "Of an attack: the bonus to its roll."
          type: integer
          minimum: -50
          maximum: 50
        dc:
          description: "Of a save: the total that succeeds."
          type: integer
          minimum: 1
          maximum: 50
        ability:
          description: "Of a save: the ability with which the target saves."
          type: string
          enum: ["str","dex","con","int","wis","cha"]
        damage:
          description: What it always deals, with type tags; `0` if all is behind `save`.
          type: string
          minLength: 1
          maxLength: 256
        critDamage:
          description: "Of an attack: damage added on a crit, rolled once."
          type: string
          minLength: 1
          maxLength: 256
        onSave:
          description: "Of a save: the damage on a success; by default half."
          type: string
          enum: ["half","none"]
        ranged:
          description: "Of an attack: it is a ranged one."
          type: boolean
          default: false
        save:
          description: "Of an attack: a save that follows each hit."
          $ref: "#/components/schemas/DndActionSave"
        area:
          description: It catches several targets.
          type: boolean
          default: false
        count:
          description: Separate rolls in one use.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        magical:
          description: It is a spell, a magic weapon or a magical effect.
          type: boolean
          default: false
        recharge:
          description: Once used, it is spent until a d6, rolled as each later turn starts, shows this or more. By default it is never spent.
          type: integer
          minimum: 2
          maximum: 6
        uses:
          description: How often it can be used in a fight; by default without limit.
          type: integer
          minimum: 1
          maximum: 20
        needs:
          description: A situation without which it cannot be used, so that it is left out.
          type: string
          enum: ["curse","movement","randomRay","restrained","burning","grapple","prone","charmed","frightened","charge","thirdRoar","underwater","hit","secondTarget","other"]
    DndMonsterTraits:
      type: object
      properties:
        regeneration:
          description: It regains hit points.
          $ref: "#/components/schemas/DndRegenerationReply"
        undeadFortitude:
          description: A Constitution save may leave it 1 hit point.
          type: boolean
        packTactics:
          description: In an encounter, its attacks have advantage while an ally is up.
          type: boolean
        limitedMagicImmunity:
          description: Cantrips, and spells cast at this level or lower, do nothing to it; 0 for none.
          type: integer
          minimum: 0
          maximum: 9
        greaterMagicResistance:
          description: A spell's attacks miss it, and it succeeds on every save against a spell.
          type: boolean
    DndRegenerationReply:
      type: object
      required: ["amount","stoppedBy"]
      properties:
        amount:
          description: The hit points that it regains on each of its turns.
          type: integer
          minimum: 0
          maximum: 100000
        stoppedBy:
          description: Types of damage that stop it for a turn.
          type: array
          items:
            type: string
            enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
    DndMonsterOmissions:
      type: object
      required: ["dealt","taken"]
      properties:
        dealt:
          description: What would change the damage that it deals.
          type: array
          items:
            description: Its name in the stat block.
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 64
        taken:
          description: What would change the damage that it takes.
          type: array
          items:
            description: Its name in the stat block.
            type: string
            minLength: 1
            maxLength: 100
          maxItems: 64
    DndSpellList:
      type: object
      required: ["total","items"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/DndSpell"
    DndSpell:
      type: object
      required: ["rules","name","level","classes","castingTime","concentration","parts","notModelled"]
      properties:
        rules:
          description: The edition that it belongs to.
          type: string
          enum: ["2014","2024"]
        name:
          description: What to send as `spell`.
          type: string
          minLength: 1
          maxLength: 100
        level:
          description: Its level; 0 for a cantrip.
          type: integer
          minimum: 0
          maximum: 9
        classes:
          description: The classes that have it on their list.
          type: array
          items:
            type: string
            enum: ["Barbarian","Bard","Cleric","Druid","Fighter","Monk","Paladin","Ranger","Rogue","Sorcerer","Warlock","Wizard"]
        castingTime:
          description: "`action`, `bonusAction`, `reaction`, or a time. It changes no figure."
          type: string
          minLength: 1
          maxLength: 100
        concentration:
          description: It needs concentration, which is taken to hold.
          type: boolean
        evocation:
          description: Its school is Evocation, so an Evoker adds to it.
          type: boolean
        upkeep:
          description: What it takes of each later turn of a character that has cast it.
          type: string
          enum: ["action","bonusAction"]
        area:
          description: With an area, it catches any number of targets.
          $ref: "#/components/schemas/DndArea"
        maxTargets:
          description: "In place of `area`: the most targets. It is 1 for rays and darts."
          type: integer
          minimum: 1
          maximum: 20
        targetsPerSlot:
          description: Added to `maxTargets` for each slot level above `level`.
          type: integer
          minimum: 0
          maximum: 20
        damageTypes:
          description: The types that the caster chooses from. The parts are written with the first.
          type: array
          items:
            description: A type of damage.
            type: string
            enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
          maxItems: 14
        parts:
          description: What deals the damage, in the order in which it happens.
          type: array
          items:
            $ref: "#/components/schemas/DndSpellPart"
          minItems: 1
          maxItems: 8
        notModelled:
          description: What the parts leave out; replies note each.
          type: array
          items:
            description: What is left out.
            type: string
            enum: ["movement","trigger","condition","targetKind","otherModes","castingTime","surroundings","stopsHealing","grantsAdvantage","delay","damageCap","cannotKill","instantKill","leap","extraDice","weapon"]
          maxItems: 16
    DndArea:
      type: object
      required: ["feet"]
      properties:
        shape:
          description: Its shape.
          type: string
          enum: ["sphere","cylinder","circle","emanation","cone","line","wall","square","cube","cubes"]
        feet:
          description: Its radius, length or side.
          type: integer
          minimum: 1
          maximum: 1000000
    DndSpellPart:
      type: object
      required: ["kind"]
      additionalProperties: false
      properties:
        kind:
          description: A spell attack, a save, damage with no roll, or a rider on another attack.
          type: string
          enum: ["attack","save","automatic","rider"]
        ability:
          description: "Of a save: the ability with which the target saves."
          type: string
          enum: ["str","dex","con","int","wis","cha"]
        onSave:
          description: "Of a save: the damage on a success; by default half."
          type: string
          enum: ["half","none"]
        damage:
          description: Dice with type tags. A save with none only decides a later part's `after`.
          type: string
          minLength: 1
          maxLength: 256
        count:
          description: Rays, beams or darts, each rolled apart.
          type: integer
          minimum: 1
          maximum: 20
          default: 1
        addModifier:
          description: The caster's modifier is added to `damage`.
          type: boolean
          default: false
        perSlot:
          description: What each slot level above the spell's adds.
          $ref: "#/components/schemas/DndSpellPerSlot"
        atLevel:
          description: "Of a cantrip: what replaces `damage` or `count` at the highest level reached."
          $ref: "#/components/schemas/DndCantripTiers"
        rounds:
          description: "`[first, last]`: it acts once in each; by default in round 1 alone."
          type: array
          items:
            description: A round; 1 is that of the casting.
            type: integer
            minimum: 1
            maximum: 1000000
          minItems: 2
          maxItems: 2
        after:
          description: It acts only if the spell's attack hit, or on a target that has failed every save of this casting.
          type: string
          enum: ["hit","failedSaves"]
        onMiss:
          description: "Of an attack: a miss's damage."
          type: string
          enum: ["none","half"]
          default: none
        uses:
          description: "Of a rider: it joins only so many hits; by default all."
          type: integer
          minimum: 1
          maximum: 20
        maxTargets:
          description: It catches at most so many of the spell's targets; by default all.
          type: integer
          minimum: 1
          maximum: 20
        needs:
          description: A situation without which it does not act, so that it is left out.
          type: string
          enum: ["curse","movement","randomRay","restrained","burning","grapple","prone","charmed","frightened","charge","thirdRoar","underwater","hit","secondTarget","other"]
    DndSpellPerSlot:
      type: object
      additionalProperties: false
      properties:
        damage:
          description: Dice with type tags.
          type: string
          minLength: 1
          maxLength: 256
        count:
          description: Rays, beams or darts.
          type: integer
          minimum: 1
          maximum: 20
        every:
          description: It is added once for so many whole slot levels.
          type: integer
          minimum: 1
          maximum: 9
          default: 1
    DndCantripTiers:
      type: object
      additionalProperties: false
      properties:
        "5":
          description: From caster level 5.
          $ref: "#/components/schemas/DndSpellGrowth"
        "11":
          description: From caster level 11.
          $ref: "#/components/schemas/DndSpellGrowth"
        "17":
          description: From caster level 17.
          $ref: "#/components/schemas/DndSpellGrowth"
    DndSpellGrowth:
      type: object
      additionalProperties: false
      properties:
        damage:
          description: Dice with type tags.
          type: string
          minLength: 1
          maxLength: 256
        count:
          description: Rays, beams or darts.
          type: integer
          minimum: 1
          maximum: 20
    DndWeaponList:
      type: object
      required: ["total","items"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/DndWeapon"
    DndWeapon:
      type: object
      required: ["rules","name","category","ranged","damage","damageType","properties"]
      properties:
        rules:
          description: The edition that it belongs to.
          type: string
          enum: ["2014","2024"]
        name:
          description: What to send as `weapon` or `offHand`.
          type: string
          maxLength: 100
        category:
          description: The proficiency that it needs.
          type: string
          enum: ["simple","martial"]
        ranged:
          description: It is a ranged weapon, not a melee one.
          type: boolean
        damage:
          description: Dice notation.
          type: string
        damageType:
          description: The type of its damage.
          type: string
          enum: ["acid","bludgeoning","cold","fire","force","lightning","necrotic","piercing","poison","psychic","radiant","slashing","thunder"]
        properties:
          description: Its properties.
          type: array
          items:
            type: string
            enum: ["ammunition","finesse","heavy","light","loading","reach","special","thrown","two-handed","versatile"]
        versatileDamage:
          description: Dice notation.
          type: string
        mastery:
          description: "In 2024: its mastery property."
          type: string
          enum: ["cleave","graze","nick","push","sap","slow","topple","vex"]
    DndClassList:
      type: object
      required: ["total","items","fightingStyles","feats","species","cantrips","concentration"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/DndClassListItem"
        fightingStyles:
          description: What may be in `fightingStyles`.
          type: array
          items:
            description: A name.
            type: string
        feats:
          description: What may be in `feats`.
          type: array
          items:
            description: A name.
            type: string
        species:
          description: What may be sent as `species`.
          type: array
          items:
            description: A name.
            type: string
        cantrips:
          description: What may be sent as `cantrip` under these `rules`.
          type: array
          items:
            description: A name.
            type: string
        concentration:
          description: What may be sent as `concentration`, likewise.
          type: array
          items:
            description: A name.
            type: string
    DndClassListItem:
      type: object
      required: ["name","defaultAttack","subclasses"]
      properties:
        name:
          description: What to send as `class`.
          type: string
          maxLength: 100
        defaultAttack:
          description: The weapon or cantrip of a character that names none.
          type: string
          maxLength: 100
        subclasses:
          description: What may be sent as `subclass`.
          type: array
          items:
            type: string
            enum: ["Berserker","Lore","Life","Land","Champion","Open Hand","Devotion","Oathbreaker","Hunter","Gloom Stalker","Thief","Assassin","Draconic","Fiend","Hexblade","Evoker","Battle Master","Eldritch Knight","Samurai","Zealot","Vengeance","Swashbuckler","Arcane Trickster","Soulknife","Bladesinger","Valor","War","Light","Fey Wanderer","Mercy","Genie"]
    DndClass:
      type: object
      required: ["name","defaultAttack","subclasses","features"]
      properties:
        name:
          description: What to send as `class`.
          type: string
          maxLength: 100
        defaultAttack:
          description: The weapon or cantrip of a character that names none.
          type: string
          maxLength: 100
        subclasses:
          description: What may be sent as `subclass`.
          type: array
          items:
            type: string
            enum: ["Berserker","Lore","Life","Land","Champion","Open Hand","Devotion","Oathbreaker","Hunter","Gloom Stalker","Thief","Assassin","Draconic","Fiend","Hexblade","Evoker","Battle Master","Eldritch Knight","Samurai","Zealot","Vengeance","Swashbuckler","Arcane Trickster","Soulknife","Bladesinger","Valor","War","Light","Fey Wanderer","Mercy","Genie"]
        features:
          description: Its features that bear on damage, by level.
          type: array
          items:
            $ref: "#/components/schemas/DndFeature"
    DndFeature:
      type: object
      required: ["name","level","onByDefault","description","modelled"]
      properties:
        name:
          description: The feature's name.
          type: string
        level:
          description: The class level from which it acts.
          type: integer
        subclass:
          description: The subclass that has it, if not all do.
          type: string
          enum: ["Berserker","Lore","Life","Land","Champion","Open Hand","Devotion","Oathbreaker","Hunter","Gloom Stalker","Thief","Assassin","Draconic","Fiend","Hexblade","Evoker","Battle Master","Eldritch Knight","Samurai","Zealot","Vengeance","Swashbuckler","Arcane Trickster","Soulknife","Bladesinger","Valor","War","Light","Fey Wanderer","Mercy","Genie"]
        flag:
          description: The key of a character that turns it on, if it is not always on.
          type: string
          enum: ["twoHanded","advantage","disadvantage","bless","hex","huntersMark","firstRound","surprise","mastery","rage","recklessAttack","brutalStrike","actionSurge","flurry","sacredWeapon","sneakAttack","pactWeapon","hexbladesCurse","smite","offHand","magicBonus","fightingSpirit","vowOfEnmity","warPriest","handOfHarm","studiedAttacks","quicken","innateSorcery","stunningStrike","steadyAim","haste","spiritualWeapon","shillelagh","charge","secondTarget","eldritchSmite","maneuvers","spell","reactionChance","moveChance"]
        onByDefault:
          description: Its `flag` is on unless it is turned off.
          type: boolean
        description:
          description: What it does.
          type: string
        modelled:
          description: If false, it adds nothing, and a character that has it gets a note.
          type: boolean
    DndBuildList:
      type: object
      required: ["total","items"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/DndBuild"
    DndBuild:
      type: object
      required: ["name","character"]
      properties:
        rules:
          description: The one edition that it is for; if absent, it serves both.
          type: string
          enum: ["2014","2024"]
        name:
          description: What to send as `build`, or in `builds`.
          type: string
          minLength: 1
          maxLength: 100
        character:
          description: The character, as for `/v1/dnd/character`.
          $ref: "#/components/schemas/DndCharacter"
    OpenFrontAttackReply:
      type: object
      required: ["summary","ruleset","troopUnits","attacker","attackerLoss","defenderLoss","tileCost","tickBudget","tilesPerTick","factors"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        attacker:
          description: The attacker, as calculated with.
          $ref: "#/components/schemas/OpenFrontSender"
        defender:
          description: "With `defender`: the same."
          $ref: "#/components/schemas/OpenFrontSize"
        attackerLoss:
          description: Troops that the attacker loses for this tile.
          type: number
        defenderLoss:
          description: Troops that the defender loses with it.
          type: number
        tileCost:
          description: How much of a tick's budget the tile uses.
          type: number
        tickBudget:
          description: The attack's budget for one tick.
          type: number
        tilesPerTick:
          description: "The budget over the cost, rounded up: the tiles that fall in a tick."
          type: number
        factors:
          description: The terms of the formulas.
          $ref: "#/components/schemas/OpenFrontAttackFactors"
        assumptions:
          description: The idealisations that the reply rests on, and the defaults that stood for facts of the match.
          type: array
          items:
            description: A sentence.
            type: string
          maxItems: 20
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
        steps:
          description: "With `explain`: each term and modifier, in the order applied."
          type: array
          items:
            $ref: "#/components/schemas/Step"
    OpenFrontSender:
      type: object
      required: ["troops","tiles","cityLevels"]
      properties:
        troops:
          description: Troops sent.
          type: number
        tiles:
          description: Tiles owned, as given or worked out.
          type: integer
        cityLevels:
          description: City levels, as given or worked out.
          type: integer
    OpenFrontSize:
      type: object
      required: ["tiles","cityLevels"]
      properties:
        tiles:
          description: Tiles owned, as given or worked out.
          type: integer
        cityLevels:
          description: City levels, as given or worked out.
          type: integer
    OpenFrontAttackFactors:
      type: object
      required: ["largeDefender","largeAttackerLoss","largeAttackerCost"]
      properties:
        largeDefender:
          description: Multiplies loss and cost against a large defender.
          type: number
        largeAttackerLoss:
          description: Multiplies a large attacker's loss.
          type: number
        largeAttackerCost:
          description: Multiplies a large attacker's cost.
          type: number
        mag:
          description: "On one terrain: its base loss, after a post, fallout and the bot discount."
          type: number
        speed:
          description: "On one terrain: its base cost, after a post and fallout. Higher is slower."
          type: number
    OpenFrontBattleReply:
      type: object
      required: ["summary","ruleset","troopUnits","attacker","outcome","tilesTaken","ticks","seconds","attackerLoss","attackerLeft","defenderLoss","defenderLeft"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        attacker:
          description: The attacker, as calculated with.
          $ref: "#/components/schemas/OpenFrontSender"
        defender:
          description: "With `defender`: the same."
          $ref: "#/components/schemas/OpenFrontSize"
        outcome:
          description: Why it ended; `limit` is the forecast's own, of 6,000 ticks or a million tiles.
          type: string
          enum: ["conquered","targetReached","exhausted","limit"]
        tilesTaken:
          description: Tiles taken, with the last of a conquered defender's.
          type: integer
        ticks:
          description: How long it lasted, from any landing.
          type: integer
        seconds:
          description: The same in seconds.
          type: number
        attackerLoss:
          description: Troops that the attacker lost.
          type: number
        attackerLeft:
          description: Troops left of those sent.
          type: number
        defenderLoss:
          description: Troops that the defender lost with the tiles.
          type: number
        defenderLeft:
          description: The defender's troops at the end, with their regrowth.
          type: number
        leastTroops:
          description: "With `targetTiles`: troops that reach it or conquer the defender, where one fewer would not; null if a billion would not."
          type: ["number","null"]
        fronts:
          description: "For a defender of up to 100,000 tiles: the same attack on a front a quarter as wide, and four times as wide."
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontOtherFront"
          minItems: 2
          maxItems: 2
        boat:
          description: "With `boat`: its crossing."
          $ref: "#/components/schemas/OpenFrontCrossing"
        conquestGold:
          description: "With the defender's `gold`: what the attacker gets of it; 0 unless it conquers."
          type: integer
        series:
          description: "With `series`: up to 200 evenly spaced ticks, the first and the last included."
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontBattlePoint"
        assumptions:
          description: The idealisations that the reply rests on, and the defaults that stood for facts of the match.
          type: array
          items:
            description: A sentence.
            type: string
          maxItems: 20
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    OpenFrontOtherFront:
      type: object
      required: ["frontWidth","outcome","tilesTaken"]
      properties:
        frontWidth:
          description: Tiles along it.
          type: integer
        outcome:
          description: Why the attack ends there.
          type: string
          enum: ["conquered","targetReached","exhausted","limit"]
        tilesTaken:
          description: Tiles taken there.
          type: integer
    OpenFrontCrossing:
      type: object
      required: ["ticks","seconds","defenderTroops","retreatLoss"]
      properties:
        ticks:
          description: Ticks at sea, before the attack.
          type: integer
        seconds:
          description: The same in seconds.
          type: number
        defenderTroops:
          description: The defender's troops when it lands.
          type: number
        retreatLoss:
          description: Troops lost if it turns back.
          type: number
    OpenFrontBattlePoint:
      type: object
      required: ["tick","tilesTaken","attackerLeft","defenderLeft"]
      properties:
        tick:
          description: Ticks from the start.
          type: integer
        tilesTaken:
          description: Tiles taken so far.
          type: integer
        attackerLeft:
          description: Troops still in the attack.
          type: number
        defenderLeft:
          description: The defender's troops at home.
          type: number
    OpenFrontConquestReply:
      type: object
      required: ["summary","ruleset","troopUnits","attacker","defender","leastTroops","ticks","seconds","fronts"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        attacker:
          description: The attacker, as calculated with.
          $ref: "#/components/schemas/OpenFrontSize"
        defender:
          description: The same of the defender.
          $ref: "#/components/schemas/OpenFrontSize"
        leastTroops:
          description: A whole number of troops that conquer, at most 1% above the least that do; null if a billion internal troops do not.
          type: ["number","null"]
        ticks:
          description: How long that attack lasts, from any landing.
          type: ["integer","null"]
        seconds:
          description: The same in seconds.
          type: ["number","null"]
        fronts:
          description: On a front a quarter as wide, and four times as wide.
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontDemand"
          minItems: 2
          maxItems: 2
        attackPercent:
          description: "With the attacker's `troops`: the least setting of the slider that sends `leastTroops`; null if none does."
          type: ["integer","null"]
        verdict:
          description: "With the attacker's `troops`: whether they are enough."
          type: string
          enum: ["attack","tooFew"]
        boat:
          description: "With `boat`: its crossing."
          $ref: "#/components/schemas/OpenFrontConquestCrossing"
        conquestGold:
          description: "With the defender's `gold`: what conquering pays."
          type: integer
        series:
          description: "With `series`: up to 7 widths, from the first of `fronts` to the last."
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontDemand"
          maxItems: 7
        assumptions:
          description: The idealisations that the reply rests on, and the defaults that stood for facts of the match.
          type: array
          items:
            description: A sentence.
            type: string
          maxItems: 20
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    OpenFrontDemand:
      type: object
      required: ["frontWidth","leastTroops"]
      properties:
        frontWidth:
          description: Tiles along it.
          type: integer
        leastTroops:
          description: The least troops that conquer there, within 1%; null if none do.
          type: ["number","null"]
    OpenFrontConquestCrossing:
      type: object
      required: ["ticks","seconds","defenderTroops","retreatLoss"]
      properties:
        ticks:
          description: Ticks at sea, before the attack.
          type: integer
        seconds:
          description: The same in seconds.
          type: number
        defenderTroops:
          description: The defender's troops when it lands.
          type: number
        retreatLoss:
          description: What `leastTroops` lose if they turn back.
          type: ["number","null"]
    OpenFrontEconomyReply:
      type: object
      required: ["summary","ruleset","troopUnits","income","goldPerTick","goldPerSecond","price","ticksToAfford","secondsToAfford","options","best"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        income:
          description: Mean gold a tick, by source.
          $ref: "#/components/schemas/OpenFrontEarnings"
        goldPerTick:
          description: Their sum.
          type: number
        goldPerSecond:
          description: The same a second.
          type: number
        price:
          description: Gold for the unit saved for, or else for the next port or factory level.
          type: integer
        ticksToAfford:
          description: Whole ticks until that gold is there; null with no income.
          type: ["number","null"]
        secondsToAfford:
          description: The same in seconds.
          type: ["number","null"]
        saveFor:
          description: "With `saveFor`: its price, and the wait."
          $ref: "#/components/schemas/OpenFrontSaving"
        options:
          description: What can be bought next.
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontOption"
          maxItems: 4
        best:
          description: The first option with the highest profit; null if none has any.
          anyOf:
            - type: string
              enum: ["port","portLevel","factory","factoryLevel"]
            - type: "null"
        assumptions:
          description: The idealisations that the reply rests on, and the defaults that stood for facts of the match.
          type: array
          items:
            description: A sentence.
            type: string
          maxItems: 20
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    OpenFrontEarnings:
      type: object
      required: ["workers","ports","factories"]
      properties:
        workers:
          description: The steady income.
          type: number
        ports:
          description: From your ships, and others' to you.
          type: number
        factories:
          description: From your trains.
          type: number
    OpenFrontSaving:
      type: object
      required: ["price","ticksToAfford","secondsToAfford"]
      properties:
        price:
          description: Gold for the unit saved for, or else for the next port or factory level.
          type: integer
        ticksToAfford:
          description: Whole ticks until that gold is there; null with no income.
          type: ["number","null"]
        secondsToAfford:
          description: The same in seconds.
          type: ["number","null"]
    OpenFrontOption:
      type: object
      required: ["buy","gainPerTick","paybackTicks","paybackSeconds","profit"]
      properties:
        buy:
          description: A new building, or a level for your lowest one.
          type: string
          enum: ["port","portLevel","factory","factoryLevel"]
        gainPerTick:
          description: What it adds to the income.
          type: number
        paybackTicks:
          description: Ticks from buying it until it has earned its price; null if it gains nothing.
          type: ["number","null"]
        paybackSeconds:
          description: The same in seconds.
          type: ["number","null"]
        profit:
          description: What it earns in the time ahead, if bought as soon as can be, less its price.
          type: number
    OpenFrontTroopsReply:
      type: object
      required: ["summary","ruleset","troopUnits","tiles","cityLevels","maxTroops","ratio","growthPerTick","best","projected"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        tiles:
          description: Tiles owned, as given or worked out.
          type: integer
        cityLevels:
          description: City levels, as given or worked out.
          type: integer
        maxTroops:
          description: The troop cap.
          type: number
        ratio:
          description: The troops' share of the cap.
          type: number
        growthPerTick:
          description: Troops gained in the next tick, before rounding; above the cap it is negative, and a loss that happens once.
          type: number
        best:
          description: Where growth is fastest.
          $ref: "#/components/schemas/OpenFrontBestGrowth"
        projected:
          description: Troops after `ticks`.
          type: number
        ticksToTarget:
          description: "With `targetTroops`: ticks until then; null if 36,000 are not enough."
          type: ["integer","null"]
        secondsToTarget:
          description: The same in seconds.
          type: ["number","null"]
        series:
          description: "With `series`: up to 200 evenly spaced ticks, the first and the last included."
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontTroopsPoint"
        assumptions:
          description: The idealisations that the reply rests on, and the defaults that stood for facts of the match.
          type: array
          items:
            description: A sentence.
            type: string
          maxItems: 20
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    OpenFrontBestGrowth:
      type: object
      required: ["troops","ratio","growthPerTick"]
      properties:
        troops:
          description: Troops at home.
          type: number
        ratio:
          description: Their share of the cap.
          type: number
        growthPerTick:
          description: Troops gained in a tick.
          type: number
    OpenFrontTroopsPoint:
      type: object
      required: ["tick","troops"]
      properties:
        tick:
          description: Ticks from the start.
          type: integer
        troops:
          description: Troops at home.
          type: number
    OpenFrontIncomeReply:
      type: object
      required: ["summary","ruleset","troopUnits","goldPerTick","gold"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        goldPerTick:
          description: Steady income a tick.
          type: integer
        gold:
          description: Steady income over `ticks`, without trains or ships.
          type: integer
        train:
          description: "With `train`: its pay and odds."
          $ref: "#/components/schemas/OpenFrontTrainIncome"
        tradeShip:
          description: "With `tradeShip`: its pay and odds."
          $ref: "#/components/schemas/OpenFrontTradeShipIncome"
        series:
          description: "With `series`: up to 200 evenly spaced ticks, the first and the last included."
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontGoldPoint"
        assumptions:
          description: The idealisations that the reply rests on, and the defaults that stood for facts of the match.
          type: array
          items:
            description: A sentence.
            type: string
          maxItems: 20
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    OpenFrontTrainIncome:
      type: object
      required: ["gold","spawnRate","spawnChance"]
      properties:
        gold:
          description: Gold for this stop. The owner of a foreign station gets the same.
          type: integer
        spawnRate:
          description: One roll in this many gives a train, so higher is rarer.
          type: integer
        spawnChance:
          description: The chance that one roll gives a train.
          type: number
    OpenFrontTradeShipIncome:
      type: object
      required: ["gold","spawnRate","spawnChance","meanTicksBetween","meanSecondsBetween"]
      properties:
        gold:
          description: Gold for the owner of each of the two ports.
          type: integer
        spawnRate:
          description: One roll in this many gives a ship, so higher is rarer.
          type: integer
        spawnChance:
          description: The chance that the port's next check gives a ship.
          type: number
        meanTicksBetween:
          description: The mean time from one ship of this port to the next; null at a cap.
          type: ["number","null"]
        meanSecondsBetween:
          description: The same in seconds.
          type: ["number","null"]
    OpenFrontGoldPoint:
      type: object
      required: ["tick","gold"]
      properties:
        tick:
          description: Ticks from the start.
          type: integer
        gold:
          description: Steady income so far.
          type: integer
    OpenFrontCostReply:
      type: object
      required: ["summary","ruleset","troopUnits","prices","total","buildTicks"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        prices:
          description: The price of each, in the order bought.
          type: array
          items:
            description: Gold.
            type: integer
          maxItems: 100
        total:
          description: Gold for all of them.
          type: integer
        buildTicks:
          description: Ticks to build one.
          type: integer
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    OpenFrontNukeReply:
      type: object
      required: ["summary","ruleset","troopUnits","innerRadius","outerRadius","flightTicks"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        innerRadius:
          description: Every tile within this is hit.
          type: integer
        outerRadius:
          description: Tiles between the two radii are hit at random.
          type: integer
        flightTicks:
          description: Ticks from launch to impact; null without `from`, and for a warhead.
          type: ["integer","null"]
        sams:
          description: "With `sams`: what each can do."
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontInterception"
        intercepted:
          description: "With `sams`: any of them intercepts."
          type: boolean
        salvo:
          description: "With `sams`: the bombs to launch together so that one gets through; null for a warhead."
          type: ["integer","null"]
        samCooldown:
          description: "With `sams`: ticks to reload a missile."
          type: integer
        series:
          description: "With `series`: up to 200 evenly spaced ticks, the first and the last included."
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontFlightPoint"
        victim:
          description: "With `victim`: the harm done if it lands, whatever the SAMs do."
          $ref: "#/components/schemas/OpenFrontCasualties"
        assumptions:
          description: The idealisations that the reply rests on, and the defaults that stood for facts of the match.
          type: array
          items:
            description: A sentence.
            type: string
          maxItems: 20
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    OpenFrontInterception:
      type: object
      required: ["range","inBlast","intercepts","interceptTick","fireTick","lastFireTick","interceptPoint"]
      properties:
        range:
          description: Its range in tiles.
          type: number
        inBlast:
          description: It stands within the outer radius.
          type: boolean
        intercepts:
          description: It can shoot the bomb down.
          type: boolean
        interceptTick:
          description: The first tick of the flight at which it can hit the bomb.
          type: ["integer","null"]
        fireTick:
          description: When it fires for that hit.
          type: ["integer","null"]
        lastFireTick:
          description: The last tick at which it can fire and still hit.
          type: ["integer","null"]
        interceptPoint:
          description: Where the bomb is at `interceptTick`.
          anyOf:
            - $ref: "#/components/schemas/OpenFrontFlightPoint"
            - type: "null"
    OpenFrontFlightPoint:
      type: object
      required: ["tick","x","y","targetable"]
      properties:
        tick:
          description: Ticks from the start.
          type: integer
        x:
          description: Tiles to the right.
          type: number
        "y":
          description: Tiles downwards.
          type: number
        targetable:
          description: The bomb is near enough to its silo or its target for a SAM to hit it.
          type: boolean
    OpenFrontCasualties:
      type: object
      required: ["tiles","cityLevels","tilesHit","deaths","troopsLeft"]
      properties:
        tiles:
          description: Tiles owned, as given or worked out.
          type: integer
        cityLevels:
          description: City levels, as given or worked out.
          type: integer
        tilesHit:
          description: Tiles that the victim loses.
          type: integer
        deaths:
          description: Troops at home that die.
          type: number
        troopsLeft:
          description: Troops at home that survive.
          type: number
    OpenFrontTimersReply:
      type: object
      required: ["summary","ruleset","troopUnits","spawn"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        ruleset:
          description: The version of the game's rules, from `/v1/openfront/rulesets`. The default moves on with the game, so name one for numbers that never change.
          type: string
        troopUnits:
          description: The unit of every count of troops in the request and the reply. The game's `internal` count is ten times the number on the `screen`. The default is `screen` if the request has a `maxTroops` or a `landPercent`, and otherwise `internal`.
          type: string
          enum: ["internal","screen"]
        spawn:
          description: The start of the game.
          $ref: "#/components/schemas/OpenFrontSpawnTimer"
        alliance:
          description: "With `alliance`: its term."
          $ref: "#/components/schemas/OpenFrontAllianceTimer"
        traitor:
          description: "With `betrayedAt`: the traitor mark."
          $ref: "#/components/schemas/OpenFrontTraitorTimer"
        embargo:
          description: "With `attackedAt`: the victim's embargo."
          $ref: "#/components/schemas/OpenFrontTimer"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
    OpenFrontSpawnTimer:
      type: object
      required: ["phaseTicks","immunityTicks","immune"]
      properties:
        phaseTicks:
          description: The length of the spawn phase.
          type: integer
        immunityTicks:
          description: Ticks of immunity after it. Bots neither have it nor respect it.
          type: integer
        immune:
          description: Immunity still holds.
          type: boolean
    OpenFrontAllianceTimer:
      type: object
      required: ["state","endsAt","remaining","active","promptAt"]
      properties:
        state:
          description: How it stands. If `renewed`, its new term starts now.
          type: string
          enum: ["active","renewable","awaitingOther","renewed","expired"]
        endsAt:
          description: The first tick at which it is over.
          type: integer
        remaining:
          description: Ticks left.
          type: integer
        active:
          description: It is still running.
          type: boolean
        promptAt:
          description: The tick from which it can be renewed.
          type: integer
    OpenFrontTraitorTimer:
      type: object
      required: ["endsAt","remaining","active","lossFactor","costFactor"]
      properties:
        endsAt:
          description: The first tick at which it is over.
          type: integer
        remaining:
          description: Ticks left.
          type: integer
        active:
          description: It is still running.
          type: boolean
        lossFactor:
          description: Multiplies the losses of whoever attacks the traitor now.
          type: number
        costFactor:
          description: Multiplies the cost of the traitor's tiles now.
          type: number
    OpenFrontTimer:
      type: object
      required: ["endsAt","remaining","active"]
      properties:
        endsAt:
          description: The first tick at which it is over.
          type: integer
        remaining:
          description: Ticks left.
          type: integer
        active:
          description: It is still running.
          type: boolean
    OpenFrontRulesetList:
      type: object
      required: ["default","total","items"]
      properties:
        default:
          description: The ruleset of a request that names none.
          type: string
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontRulesetListItem"
    OpenFrontRulesetListItem:
      type: object
      required: ["id","commit","source","default","description"]
      properties:
        id:
          description: What to send as `ruleset`. A released id never changes meaning.
          type: string
          minLength: 1
          maxLength: 40
        commit:
          description: The commit of openfrontio/OpenFrontIO that has these rules, if one does.
          anyOf:
            - type: string
              minLength: 7
              maxLength: 40
            - type: "null"
        source:
          description: "How that commit was read: `first-hand`, or `second-hand` in forks and ports."
          anyOf:
            - type: string
              maxLength: 100
            - type: "null"
        default:
          description: A request without `ruleset` gets this one.
          type: boolean
        description:
          description: What it stands for.
          anyOf:
            - type: string
              maxLength: 300
            - type: "null"
    OpenFrontRuleset:
      type: object
      required: ["id","commit","source","default","description","formulas","constants","caveats"]
      properties:
        id:
          description: What to send as `ruleset`. A released id never changes meaning.
          type: string
          minLength: 1
          maxLength: 40
        commit:
          description: The commit of openfrontio/OpenFrontIO that has these rules, if one does.
          anyOf:
            - type: string
              minLength: 7
              maxLength: 40
            - type: "null"
        source:
          description: "How that commit was read: `first-hand`, or `second-hand` in forks and ports."
          anyOf:
            - type: string
              maxLength: 100
            - type: "null"
        default:
          description: A request without `ruleset` gets this one.
          type: boolean
        description:
          description: What it stands for.
          anyOf:
            - type: string
              maxLength: 300
            - type: "null"
        formulas:
          description: The choice made wherever a formula has changed shape.
          $ref: "#/components/schemas/OpenFrontFormulas"
        constants:
          description: Every number of the game, even those that only other formulas read. Troops are internal.
          $ref: "#/components/schemas/OpenFrontConstants"
        caveats:
          description: Notes for the replies that depend on a topic, such as where the game differs.
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontCaveat"
          maxItems: 9
    OpenFrontFormulas:
      type: object
      required: ["attack","spawn","sam"]
      properties:
        attack:
          description: The shape of a defended tile's loss and cost.
          type: string
          enum: ["blend","density"]
        spawn:
          description: How trains and trade ships grow rarer as they grow many.
          type: string
          enum: ["sigmoid","saturation"]
        sam:
          description: How a SAM meets warheads, and a bomb in its last tick.
          type: string
          enum: ["umbrella","trajectory"]
    OpenFrontConstants:
      type: object
      required: ["ticksPerSecond","troopDisplayDivisor","startTroops","botStartTroops","capBaseTroops","capTileTroops","capTileExponent","capLandFactor","cityTroops","botCapDivisor","easyCapFactor","mediumCapFactor","hardCapFactor","impossibleCapFactor","growthBaseTroops","growthExponent","growthDivisor","botGrowthFactor","easyGrowthFactor","mediumGrowthFactor","hardGrowthFactor","impossibleGrowthFactor","plainsLoss","plainsCost","highlandLoss","highlandCost","mountainLoss","mountainCost","defensePostRange","defensePostLossFactor","defensePostCostFactor","falloutRareFactor","falloutCommonFactor","falloutSlows","botDefenderLossFactor","traitorLossFactor","traitorCostFactor","frontExtraTiles","conquestTiles","neutralLossDivisor","neutralBotLossDivisor","neutralCostTroops","neutralMinCost","neutralMaxCost","neutralBudgetFactor","lossMinRatio","lossMaxRatio","largeMidpoint","largeDefenderDiscount","blendLargeWidth","blendLargeAttackerTiles","blendLargeLossExponent","blendLargeCostExponent","blendRatioWeight","blendRatioLossFactor","blendDensityWeight","blendDensityLossFactor","blendDensityLossDivisor","blendCostRatioDivisor","blendMinCostFactor","blendMaxCostFactor","blendPaceFactor","blendMinPace","blendMaxPace","blendBudgetFactor","densityLargeSteepness","densityLargeLossDiscount","densityLargeCostDiscount","densityBaseLoss","densityLossPerDefender","densityCostMinRatio","densityCostMaxRatio","densityStallRatio","densityMaxStallFactor","densityCostDivisor","goldPerTick","botGoldPerTick","trainSelfGold","trainTeamGold","trainAllyGold","trainOtherGold","trainFullPayStops","trainStopPenalty","trainMinGold","trainSpawnRate","trainSpawnFactories","trainMidpoint","trainWidth","trainEarlyBoost","trainEarlyDecay","trainTailShare","trainTailMidpoint","trainTailWidth","tradeShipGold","tradeShipGoldDistance","tradeShipGoldSteepness","tradeShipTileGold","tradeShipSpawnRate","tradeShipCheckTicks","tradeShipCap","tradeShipMidpoint","tradeShipWidth","tradeShipEarlyBoost","tradeShipEarlyDecay","tradeShipTailShare","tradeShipTailMidpoint","tradeShipTailWidth","buildingPriceGrowth","cityPrice","cityMaxPrice","cityBuildTicks","portPrice","portMaxPrice","portBuildTicks","factoryPrice","factoryMaxPrice","factoryBuildTicks","defensePostPrice","defensePostMaxPrice","defensePostBuildTicks","samLauncherPrice","samLauncherMaxPrice","samLauncherBuildTicks","missileSiloPrice","missileSiloBuildTicks","warshipPrice","warshipMaxPrice","warshipBuildTicks","atomBombPrice","atomBombBuildTicks","hydrogenBombPrice","hydrogenBombBuildTicks","mirvPrice","mirvPriceStep","mirvBuildTicks","atomBombInnerRadius","atomBombOuterRadius","atomBombTilesHit","hydrogenBombInnerRadius","hydrogenBombOuterRadius","hydrogenBombTilesHit","mirvWarheadInnerRadius","mirvWarheadOuterRadius","mirvWarheadTilesHit","nukeSpeed","nukeArcDivisor","nukeArcMinHeight","nukeArcInset","nukeTargetableRange","nukeDeathFactor","mirvWarheadMaxDeaths","mirvWarheadSparedRatio","mirvWarheadDeathSteepness","samHitsWarheads","samMaxRange","samRangeShortfall","samLevelOffset","samMissileSpeed","samCooldown","samUmbrellaRange","spawnPhaseTicks","singleplayerSpawnPhaseTicks","randomSpawnPhaseTicks","spawnImmunityTicks","allianceTicks","alliancePromptTicks","traitorTicks","embargoTicks","betrayalStartsEmbargo","smallEconomyBoost","smallEconomyLevels","tradeShipCountsEachRoll","trainRestTicks","boatSpeed","boatRetreatLoss","humanConquestGoldShare"]
      properties:
        ticksPerSecond:
          description: Ticks in a second.
          type: integer
          minimum: 1
          maximum: 1000
        troopDisplayDivisor:
          description: Internal troops in one troop on the screen.
          type: integer
          minimum: 1
          maximum: 1000
        startTroops:
          description: A human's troops at the start; a nation's are this times its cap factor.
          type: integer
          minimum: 0
          maximum: 100000000
        botStartTroops:
          description: A bot's troops at the start.
          type: integer
          minimum: 0
          maximum: 100000000
        capBaseTroops:
          description: Troops added to the land term of the cap, before `capLandFactor`.
          type: number
          minimum: 100
          maximum: 100000000
        capTileTroops:
          description: Troops in the cap for each unit of tiles^`capTileExponent`.
          type: number
          minimum: 0
          maximum: 100000
        capTileExponent:
          description: The power to which tiles are raised in the cap.
          type: number
          minimum: 0
          maximum: 1
        capLandFactor:
          description: Multiplies the part of the cap that is not from cities.
          type: number
          minimum: 0.1
          maximum: 10
        cityTroops:
          description: Troops that a city level adds to the cap.
          type: number
          minimum: 0
          maximum: 100000000
        botCapDivisor:
          description: Divides a bot's cap.
          type: number
          minimum: 0.1
          maximum: 10
        easyCapFactor:
          description: Multiplies a nation's cap on easy.
          type: number
          minimum: 0.1
          maximum: 10
        mediumCapFactor:
          description: Multiplies a nation's cap on medium.
          type: number
          minimum: 0.1
          maximum: 10
        hardCapFactor:
          description: Multiplies a nation's cap on hard.
          type: number
          minimum: 0.1
          maximum: 10
        impossibleCapFactor:
          description: Multiplies a nation's cap on impossible.
          type: number
          minimum: 0.1
          maximum: 10
        growthBaseTroops:
          description: Troops that an empty army gains in a tick.
          type: number
          minimum: 0
          maximum: 1000000
        growthExponent:
          description: The power to which troops are raised in growth.
          type: number
          minimum: 0
          maximum: 1
        growthDivisor:
          description: Divides troops^`growthExponent` in growth.
          type: number
          minimum: 0.1
          maximum: 1000000
        botGrowthFactor:
          description: Multiplies a bot's growth.
          type: number
          minimum: 0
          maximum: 10
        easyGrowthFactor:
          description: Multiplies a nation's growth on easy.
          type: number
          minimum: 0
          maximum: 10
        mediumGrowthFactor:
          description: Multiplies a nation's growth on medium.
          type: number
          minimum: 0
          maximum: 10
        hardGrowthFactor:
          description: Multiplies a nation's growth on hard.
          type: number
          minimum: 0
          maximum: 10
        impossibleGrowthFactor:
          description: Multiplies a nation's growth on impossible.
          type: number
          minimum: 0
          maximum: 10
        plainsLoss:
          description: The base of the attacker's loss for a plains tile (`mag`).
          type: number
          minimum: 0
          maximum: 10000
        plainsCost:
          description: The base of the cost in time of a plains tile (`speed`).
          type: number
          minimum: 0.01
          maximum: 10000
        highlandLoss:
          description: The base of the attacker's loss for a highland tile (`mag`).
          type: number
          minimum: 0
          maximum: 10000
        highlandCost:
          description: The base of the cost in time of a highland tile (`speed`).
          type: number
          minimum: 0.01
          maximum: 10000
        mountainLoss:
          description: The base of the attacker's loss for a mountain tile (`mag`).
          type: number
          minimum: 0
          maximum: 10000
        mountainCost:
          description: The base of the cost in time of a mountain tile (`speed`).
          type: number
          minimum: 0.01
          maximum: 10000
        defensePostRange:
          description: Tiles within which a defense post protects.
          type: integer
          minimum: 0
          maximum: 1000
        defensePostLossFactor:
          description: Multiplies the attacker's loss near a defense post.
          type: number
          minimum: 0
          maximum: 100
        defensePostCostFactor:
          description: Multiplies a tile's cost near a defense post.
          type: number
          minimum: 0.01
          maximum: 100
        falloutRareFactor:
          description: The fallout factor when next to no land has fallout.
          type: number
          minimum: 0.01
          maximum: 100
        falloutCommonFactor:
          description: The fallout factor when all land has fallout.
          type: number
          minimum: 0.01
          maximum: 100
        falloutSlows:
          description: "1 if fallout multiplies a tile's cost as well as the loss."
          type: integer
          minimum: 0
          maximum: 1
        botDefenderLossFactor:
          description: Multiplies the loss of a human or a nation that attacks a bot.
          type: number
          minimum: 0
          maximum: 100
        traitorLossFactor:
          description: Multiplies the loss of whoever attacks a traitor.
          type: number
          minimum: 0
          maximum: 100
        traitorCostFactor:
          description: Multiplies the cost of a traitor's tile.
          type: number
          minimum: 0.01
          maximum: 100
        frontExtraTiles:
          description: The mean of the tiles that the game adds at random to a front's width.
          type: number
          minimum: 0
          maximum: 1000
        conquestTiles:
          description: A defender left with fewer tiles than this loses them all.
          type: integer
          minimum: 1
          maximum: 100000
        neutralLossDivisor:
          description: Divides `mag` to give the loss for a neutral tile.
          type: number
          minimum: 0.01
          maximum: 10000
        neutralBotLossDivisor:
          description: The same, when the attacker is a bot.
          type: number
          minimum: 0.01
          maximum: 10000
        neutralCostTroops:
          description: A neutral tile costs `speed` times this, over the troops sent.
          type: number
          minimum: 0
          maximum: 100000000
        neutralMinCost:
          description: The least that a neutral tile costs.
          type: number
          minimum: 0.01
          maximum: 10000
        neutralMaxCost:
          description: The most that a neutral tile costs.
          type: number
          minimum: 0.01
          maximum: 10000
        neutralBudgetFactor:
          description: A tick's budget on neutral land, for each tile of front.
          type: number
          minimum: 0.01
          maximum: 100
        lossMinRatio:
          description: The least ratio of defenders to attackers that counts in the loss.
          type: number
          minimum: 0
          maximum: 100
        lossMaxRatio:
          description: The greatest ratio of defenders to attackers that counts in the loss.
          type: number
          minimum: 0
          maximum: 100
        largeMidpoint:
          description: Tiles at which a large country has half of its full effect.
          type: number
          minimum: 1
          maximum: 10000000
        largeDefenderDiscount:
          description: The share of loss and cost saved against the largest defender.
          type: number
          minimum: 0
          maximum: 0.99
        blendLargeWidth:
          description: "`blend`: tiles over which the odds in the large defender's sigmoid double."
          type: number
          minimum: 1
          maximum: 10000000
        blendLargeAttackerTiles:
          description: "`blend`: tiles past which an attacker counts as large."
          type: number
          minimum: 1
          maximum: 10000000
        blendLargeLossExponent:
          description: "`blend`: the power of a large attacker's size in the loss."
          type: number
          minimum: 0
          maximum: 2
        blendLargeCostExponent:
          description: "`blend`: the power of a large attacker's size in the cost."
          type: number
          minimum: 0
          maximum: 2
        blendRatioWeight:
          description: "`blend`: the weight of the loss that comes from the armies' ratio."
          type: number
          minimum: 0
          maximum: 1
        blendRatioLossFactor:
          description: "`blend`: multiplies the loss that comes from the armies' ratio."
          type: number
          minimum: 0
          maximum: 100
        blendDensityWeight:
          description: "`blend`: the weight of the loss that comes from defenders a tile."
          type: number
          minimum: 0
          maximum: 1
        blendDensityLossFactor:
          description: "`blend`: multiplies the loss that comes from defenders a tile."
          type: number
          minimum: 0
          maximum: 100
        blendDensityLossDivisor:
          description: "`blend`: divides `mag` in the loss that comes from defenders a tile."
          type: number
          minimum: 0.01
          maximum: 10000
        blendCostRatioDivisor:
          description: "`blend`: divides the armies' ratio to give the cost factor."
          type: number
          minimum: 0.01
          maximum: 100
        blendMinCostFactor:
          description: "`blend`: the least cost factor."
          type: number
          minimum: 0.01
          maximum: 100
        blendMaxCostFactor:
          description: "`blend`: the greatest cost factor."
          type: number
          minimum: 0.01
          maximum: 100
        blendPaceFactor:
          description: "`blend`: multiplies attackers over defenders to give the attack's pace."
          type: number
          minimum: 0
          maximum: 10000
        blendMinPace:
          description: "`blend`: the least pace."
          type: number
          minimum: 0.0001
          maximum: 100
        blendMaxPace:
          description: "`blend`: the greatest pace."
          type: number
          minimum: 0.0001
          maximum: 100
        blendBudgetFactor:
          description: "`blend`: a tick's budget for each tile of front, at a pace of 1."
          type: number
          minimum: 0.01
          maximum: 100
        densityLargeSteepness:
          description: "`density`: the steepness of the sigmoid in the logarithm of tiles."
          type: number
          minimum: 0
          maximum: 100
        densityLargeLossDiscount:
          description: "`density`: the share of the base loss that the largest attacker saves."
          type: number
          minimum: 0
          maximum: 0.99
        densityLargeCostDiscount:
          description: "`density`: the share of the cost that the largest attacker saves."
          type: number
          minimum: 0
          maximum: 0.99
        densityBaseLoss:
          description: "`density`: the loss factor for a tile with no defenders."
          type: number
          minimum: 0
          maximum: 100
        densityLossPerDefender:
          description: "`density`: what each defender on a tile adds to the loss factor."
          type: number
          minimum: 0
          maximum: 100
        densityCostMinRatio:
          description: "`density`: the least ratio of the armies that counts in the cost."
          type: number
          minimum: 0.01
          maximum: 100
        densityCostMaxRatio:
          description: "`density`: the greatest ratio of the armies that counts in the cost."
          type: number
          minimum: 0.01
          maximum: 100
        densityStallRatio:
          description: "`density`: the ratio of the armies past which an attack slows again."
          type: number
          minimum: 0.01
          maximum: 10000
        densityMaxStallFactor:
          description: "`density`: the most by which such an attack slows."
          type: number
          minimum: 1
          maximum: 10000
        densityCostDivisor:
          description: "`density`: divides a tile's cost."
          type: number
          minimum: 0.01
          maximum: 10000
        goldPerTick:
          description: Gold that a human or a nation earns in a tick.
          type: integer
          minimum: 0
          maximum: 1000000
        botGoldPerTick:
          description: Gold that a bot earns in a tick.
          type: integer
          minimum: 0
          maximum: 1000000
        trainSelfGold:
          description: Gold for a stop at one's own station.
          type: integer
          minimum: 0
          maximum: 1000000000
        trainTeamGold:
          description: Gold for a stop at a teammate's station.
          type: integer
          minimum: 0
          maximum: 1000000000
        trainAllyGold:
          description: Gold for a stop at an ally's station.
          type: integer
          minimum: 0
          maximum: 1000000000
        trainOtherGold:
          description: Gold for a stop at anyone else's station.
          type: integer
          minimum: 0
          maximum: 1000000000
        trainFullPayStops:
          description: Earlier stops that a train may have made and still be paid in full.
          type: integer
          minimum: 0
          maximum: 1000
        trainStopPenalty:
          description: Gold taken off for each earlier stop past those.
          type: integer
          minimum: 0
          maximum: 1000000000
        trainMinGold:
          description: The least that a stop pays.
          type: integer
          minimum: 0
          maximum: 1000000000
        trainSpawnRate:
          description: What each factory adds to the odds against a train.
          type: integer
          minimum: 1
          maximum: 100
        trainSpawnFactories:
          description: Factories added to a player's own in those odds.
          type: integer
          minimum: 1
          maximum: 1000
        trainMidpoint:
          description: "`saturation`: train units at which spawning falls to a half."
          type: number
          minimum: 0
          maximum: 10000
        trainWidth:
          description: "`saturation`: train units over which the odds in that sigmoid double."
          type: number
          minimum: 25
          maximum: 10000
        trainEarlyBoost:
          description: "`saturation`: the extra share of spawning when there are no trains."
          type: number
          minimum: 0
          maximum: 10
        trainEarlyDecay:
          description: "`saturation`: train units over which that boost falls by a factor of e."
          type: number
          minimum: 1
          maximum: 10000
        trainTailShare:
          description: "`saturation`: the share of spawning that remains past the midpoint."
          type: number
          minimum: 0
          maximum: 1
        trainTailMidpoint:
          description: "`saturation`: train units at which that share falls to a half."
          type: number
          minimum: 0
          maximum: 10000
        trainTailWidth:
          description: "`saturation`: train units over which the odds in the tail double."
          type: number
          minimum: 25
          maximum: 10000
        tradeShipGold:
          description: The gold that a long voyage nears, besides `tradeShipTileGold`.
          type: number
          minimum: 0
          maximum: 1000000000
        tradeShipGoldDistance:
          description: Tiles sailed that earn half of `tradeShipGold`.
          type: number
          minimum: 0
          maximum: 100000
        tradeShipGoldSteepness:
          description: The steepness of that sigmoid, for each tile.
          type: number
          minimum: 0
          maximum: 1
        tradeShipTileGold:
          description: Gold for each tile sailed.
          type: number
          minimum: 0
          maximum: 1000000
        tradeShipSpawnRate:
          description: The odds against a ship on an empty sea, before any boost.
          type: integer
          minimum: 1
          maximum: 10000
        tradeShipCheckTicks:
          description: Ticks between a port's tries at a ship.
          type: integer
          minimum: 1
          maximum: 1000
        tradeShipCap:
          description: Ships at sea from which no more spawn; 0 for no cap.
          type: integer
          minimum: 0
          maximum: 1000
        tradeShipMidpoint:
          description: Ships at sea at which spawning falls to a half.
          type: number
          minimum: 0
          maximum: 10000
        tradeShipWidth:
          description: Ships at sea over which the odds in that sigmoid double.
          type: number
          minimum: 25
          maximum: 10000
        tradeShipEarlyBoost:
          description: "`saturation`: the extra share of spawning when there are no ships."
          type: number
          minimum: 0
          maximum: 10
        tradeShipEarlyDecay:
          description: "`saturation`: ships at sea over which that boost falls by a factor of e."
          type: number
          minimum: 1
          maximum: 10000
        tradeShipTailShare:
          description: "`saturation`: the share of spawning that remains past the midpoint."
          type: number
          minimum: 0
          maximum: 1
        tradeShipTailMidpoint:
          description: "`saturation`: ships at sea at which that share falls to a half."
          type: number
          minimum: 0
          maximum: 10000
        tradeShipTailWidth:
          description: "`saturation`: ships at sea over which the odds in the tail double."
          type: number
          minimum: 25
          maximum: 10000
        buildingPriceGrowth:
          description: Multiplies the price of each further city, port or factory.
          type: number
          minimum: 1
          maximum: 10
        cityPrice:
          description: The price of the first city.
          type: integer
          minimum: 1
          maximum: 1000000000
        cityMaxPrice:
          description: The most that a city costs.
          type: integer
          minimum: 1
          maximum: 1000000000
        cityBuildTicks:
          description: Ticks to build a city.
          type: integer
          minimum: 0
          maximum: 36000
        portPrice:
          description: The price of the first port.
          type: integer
          minimum: 1
          maximum: 1000000000
        portMaxPrice:
          description: The most that a port costs.
          type: integer
          minimum: 1
          maximum: 1000000000
        portBuildTicks:
          description: Ticks to build a port.
          type: integer
          minimum: 0
          maximum: 36000
        factoryPrice:
          description: The price of the first factory.
          type: integer
          minimum: 1
          maximum: 1000000000
        factoryMaxPrice:
          description: The most that a factory costs.
          type: integer
          minimum: 1
          maximum: 1000000000
        factoryBuildTicks:
          description: Ticks to build a factory.
          type: integer
          minimum: 0
          maximum: 36000
        defensePostPrice:
          description: The price of the first defense post, and what each adds to the next.
          type: integer
          minimum: 1
          maximum: 1000000000
        defensePostMaxPrice:
          description: The most that a defense post costs.
          type: integer
          minimum: 1
          maximum: 1000000000
        defensePostBuildTicks:
          description: Ticks to build a defense post.
          type: integer
          minimum: 0
          maximum: 36000
        samLauncherPrice:
          description: The price of the first SAM launcher, and what each adds to the next.
          type: integer
          minimum: 1
          maximum: 1000000000
        samLauncherMaxPrice:
          description: The most that a SAM launcher costs.
          type: integer
          minimum: 1
          maximum: 1000000000
        samLauncherBuildTicks:
          description: Ticks to build a SAM launcher.
          type: integer
          minimum: 0
          maximum: 36000
        missileSiloPrice:
          description: The price of a missile silo.
          type: integer
          minimum: 1
          maximum: 1000000000
        missileSiloBuildTicks:
          description: Ticks to build a missile silo.
          type: integer
          minimum: 0
          maximum: 36000
        warshipPrice:
          description: The price of the first warship, and what each adds to the next.
          type: integer
          minimum: 1
          maximum: 1000000000
        warshipMaxPrice:
          description: The most that a warship costs.
          type: integer
          minimum: 1
          maximum: 1000000000
        warshipBuildTicks:
          description: Ticks to build a warship.
          type: integer
          minimum: 0
          maximum: 36000
        atomBombPrice:
          description: The price of an atom bomb.
          type: integer
          minimum: 1
          maximum: 1000000000
        atomBombBuildTicks:
          description: Ticks to build an atom bomb.
          type: integer
          minimum: 0
          maximum: 36000
        hydrogenBombPrice:
          description: The price of a hydrogen bomb.
          type: integer
          minimum: 1
          maximum: 1000000000
        hydrogenBombBuildTicks:
          description: Ticks to build a hydrogen bomb.
          type: integer
          minimum: 0
          maximum: 36000
        mirvPrice:
          description: The price of the first MIRV.
          type: integer
          minimum: 1
          maximum: 1000000000
        mirvPriceStep:
          description: What each MIRV that anyone has launched adds to the price.
          type: integer
          minimum: 0
          maximum: 1000000000
        mirvBuildTicks:
          description: Ticks to build a MIRV.
          type: integer
          minimum: 0
          maximum: 36000
        atomBombInnerRadius:
          description: The radius within which an atom bomb hits every tile.
          type: integer
          minimum: 0
          maximum: 1000
        atomBombOuterRadius:
          description: The radius past which an atom bomb hits nothing.
          type: integer
          minimum: 0
          maximum: 1000
        atomBombTilesHit:
          description: The tiles in the crater of an atom bomb on solid land.
          type: integer
          minimum: 0
          maximum: 40000
        hydrogenBombInnerRadius:
          description: The radius within which a hydrogen bomb hits every tile.
          type: integer
          minimum: 0
          maximum: 1000
        hydrogenBombOuterRadius:
          description: The radius past which a hydrogen bomb hits nothing.
          type: integer
          minimum: 0
          maximum: 1000
        hydrogenBombTilesHit:
          description: The tiles in the crater of a hydrogen bomb on solid land.
          type: integer
          minimum: 0
          maximum: 40000
        mirvWarheadInnerRadius:
          description: The radius within which a MIRV warhead hits every tile.
          type: integer
          minimum: 0
          maximum: 1000
        mirvWarheadOuterRadius:
          description: The radius past which a MIRV warhead hits nothing.
          type: integer
          minimum: 0
          maximum: 1000
        mirvWarheadTilesHit:
          description: The tiles in the crater of a MIRV warhead on solid land.
          type: integer
          minimum: 0
          maximum: 40000
        nukeSpeed:
          description: Tiles that a bomb flies in a tick.
          type: number
          minimum: 1
          maximum: 1000
        nukeArcDivisor:
          description: Divides the distance to give the height of the arc's control points.
          type: number
          minimum: 1
          maximum: 100
        nukeArcMinHeight:
          description: The least height of the arc's control points.
          type: number
          minimum: 1
          maximum: 1000
        nukeArcInset:
          description: How far from its end each control point lies, as a share of the way.
          type: number
          minimum: 0
          maximum: 0.5
        nukeTargetableRange:
          description: A bomb can be shot down only this near to its silo or its target.
          type: number
          minimum: 0
          maximum: 100000
        nukeDeathFactor:
          description: A bomb kills this many times the troops on each tile that it hits.
          type: number
          minimum: 0
          maximum: 1000
        mirvWarheadMaxDeaths:
          description: The deaths for each tile hit that a warhead nears.
          type: number
          minimum: 0
          maximum: 1000000
        mirvWarheadSparedRatio:
          description: The share of the troop cap that a warhead does not touch.
          type: number
          minimum: 0
          maximum: 1
        mirvWarheadDeathSteepness:
          description: How quickly a warhead's deaths rise with the troops above that share.
          type: number
          minimum: 0
          maximum: 100
        samHitsWarheads:
          description: "1 if a SAM can shoot down a MIRV warhead."
          type: integer
          minimum: 0
          maximum: 1
        samMaxRange:
          description: The range that a SAM nears as its level rises.
          type: number
          minimum: 0
          maximum: 10000
        samRangeShortfall:
          description: Over level + `samLevelOffset`, how far a SAM falls short of that.
          type: number
          minimum: 0
          maximum: 100000
        samLevelOffset:
          description: Added to a SAM's level in its range.
          type: number
          minimum: 0
          maximum: 1000
        samMissileSpeed:
          description: Tiles (Manhattan) that a SAM's missile flies in a tick.
          type: number
          minimum: 1
          maximum: 1000
        samCooldown:
          description: Ticks to reload one missile.
          type: integer
          minimum: 0
          maximum: 36000
        samUmbrellaRange:
          description: "`umbrella`: a SAM stops warheads aimed nearer than this (Manhattan)."
          type: number
          minimum: 0
          maximum: 10000
        spawnPhaseTicks:
          description: The length of the spawn phase in multiplayer.
          type: integer
          minimum: 0
          maximum: 36000
        singleplayerSpawnPhaseTicks:
          description: The length of the spawn phase in singleplayer.
          type: integer
          minimum: 0
          maximum: 36000
        randomSpawnPhaseTicks:
          description: The length of the spawn phase with random spawns.
          type: integer
          minimum: 0
          maximum: 36000
        spawnImmunityTicks:
          description: Ticks of immunity after the spawn phase.
          type: integer
          minimum: 0
          maximum: 36000
        allianceTicks:
          description: The length of an alliance, unless the lobby sets another.
          type: integer
          minimum: 1
          maximum: 36000
        alliancePromptTicks:
          description: Ticks before its end from which an alliance can be renewed.
          type: integer
          minimum: 0
          maximum: 36000
        traitorTicks:
          description: The length of the traitor mark.
          type: integer
          minimum: 0
          maximum: 36000
        embargoTicks:
          description: The length of the embargo that an attack starts.
          type: integer
          minimum: 0
          maximum: 36000
        betrayalStartsEmbargo:
          description: "1 if a betrayal starts the embargo too."
          type: integer
          minimum: 0
          maximum: 1
        smallEconomyBoost:
          description: What a player's first port or factory level counts for, beyond 1, in spawning.
          type: number
          minimum: 0
          maximum: 10
        smallEconomyLevels:
          description: Levels of ports, or of factories, at which that boost has faded out.
          type: integer
          minimum: 2
          maximum: 1000
        tradeShipCountsEachRoll:
          description: "1 if a port's failed roll shortens the odds of its next level in the same check."
          type: integer
          minimum: 0
          maximum: 1
        trainRestTicks:
          description: Ticks from a factory's train to its next roll.
          type: integer
          minimum: 1
          maximum: 36000
        boatSpeed:
          description: Tiles that a boat sails in a tick.
          type: number
          minimum: 0.1
          maximum: 100
        boatRetreatLoss:
          description: The share of a boat's troops that is lost if it turns back.
          type: number
          minimum: 0
          maximum: 1
        humanConquestGoldShare:
          description: The share of a conquered human's gold that the conqueror gets.
          type: number
          minimum: 0
          maximum: 1
    OpenFrontCaveat:
      type: object
      required: ["topic","text"]
      properties:
        topic:
          description: Which replies get the note, and its code; `general` means all.
          type: string
          enum: ["general","troopCap","growthFactor","largeAttacker","fallout","tradeShipCap","warheadInterception","betrayalEmbargo","allianceMinutes"]
        text:
          description: The note.
          type: string
          minLength: 1
          maxLength: 300
    OpenFrontMapList:
      type: object
      required: ["total","items"]
      properties:
        total:
          description: How many records match, on all pages.
          type: integer
        items:
          description: This page of the records that match.
          type: array
          items:
            $ref: "#/components/schemas/OpenFrontMap"
    OpenFrontMap:
      type: object
      required: ["id","name","landTiles","compactLandTiles"]
      properties:
        id:
          description: The game's name for its folder. Send this or `name` as `map`.
          type: string
          minLength: 1
          maxLength: 60
        name:
          description: As the lobby shows it.
          type: string
          minLength: 1
          maxLength: 60
        landTiles:
          description: Its tiles of land.
          type: integer
          minimum: 1
          maximum: 10000000
        compactLandTiles:
          description: The same, in a lobby with a compact map.
          type: integer
          minimum: 1
          maximum: 10000000
    QueryReply:
      type: object
      required: ["summary","reading"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        reading:
          description: The line in canonical words, with all that was understood or assumed. Sent again, it gives the same request.
          type: string
        route:
          description: The route that answered; `help` has none. One with a query string is a GET.
          type: string
        request:
          description: What the line means, as that route takes it.
          type: object
          additionalProperties: true
        result:
          description: That route's reply.
          type: object
          additionalProperties: true
        usual:
          description: "Where a Pokémon is a bare name: the same question with its usual set."
          $ref: "#/components/schemas/QueryUsual"
        chartUrl:
          description: The result as a picture, if it has one. It is absolute with `--public-url`, and otherwise relative to this request's address.
          type: string
        examples:
          description: "For `help`: lines to try."
          type: array
          items:
            $ref: "#/components/schemas/QueryExample"
        notes:
          description: Whatever would otherwise mislead about this result.
          type: array
          items:
            $ref: "#/components/schemas/Note"
        remarks:
          description: "What to show a person: `notes`, `usual`, and the result's notes in the words of a line."
          type: array
          items:
            $ref: "#/components/schemas/Note"
    QueryUsual:
      type: object
      required: ["summary","reading","request","result"]
      properties:
        summary:
          description: The result in one line of plain text.
          type: string
        reading:
          description: The line that asks this.
          type: string
        request:
          description: For the same route.
          type: object
          additionalProperties: true
        result:
          description: That route's reply.
          type: object
          additionalProperties: true
    QueryExample:
      type: object
      required: ["text","meaning"]
      properties:
        text:
          description: A line that works.
          type: string
        meaning:
          description: What it shows.
          type: string
        words:
          description: "For `help` with a game: all the words of that kind."
          type: array
          items:
            description: A few words.
            type: string
    QueryCompleteReply:
      type: object
      required: ["choices"]
      properties:
        choices:
          description: The likeliest first. None has more than 100 characters.
          type: array
          items:
            $ref: "#/components/schemas/QueryCompletion"
          maxItems: 25
    QueryCompletion:
      type: object
      required: ["name","value"]
      properties:
        name:
          description: What to show.
          type: string
        value:
          description: The whole line, once this is chosen.
          type: string
    BatchReply:
      type: object
      required: ["results"]
      properties:
        results:
          description: One for each request, in order.
          type: array
          items:
            $ref: "#/components/schemas/BatchResult"
    BatchResult:
      type: object
      required: ["status","body"]
      properties:
        status:
          description: The status that the request would have alone.
          type: integer
        body:
          description: Its reply, or its problem.
          type: object
          additionalProperties: true
    Health:
      type: object
      required: ["status","version"]
      properties:
        status:
          description: Always `ok`.
          type: string
        version:
          description: The version of Reckoner.
          type: string
    Problem:
      type: object
      required: ["type","title","status","detail"]
      properties:
        type:
          description: "`about:blank`: the status and each error's `code` tell problems apart."
          type: string
        title:
          description: The name of the status.
          type: string
        status:
          description: The HTTP status.
          type: integer
        detail:
          description: What is wrong and where, in one line.
          type: string
        line:
          description: "For JSON that does not parse: the line, from 1."
          type: integer
        column:
          description: "For JSON that does not parse: the column, from 1."
          type: integer
        errors:
          description: "For 422, and for the 404 of an unknown name: each thing that is wrong."
          type: array
          items:
            $ref: "#/components/schemas/ProblemError"
    ProblemError:
      type: object
      required: ["code","pointer","detail","suggestions"]
      properties:
        code:
          description: The kind of error.
          type: string
          enum: ["required","unknownKey","unknownName","wrongType","outOfRange","conflict","syntax","unsupported","tooCostly"]
        pointer:
          description: Where it is in the request, as a JSON Pointer; a query's keys count as an object.
          type: string
        detail:
          description: What is wrong, for a person.
          type: string
        suggestions:
          description: Keys or names near to an unknown one, the nearest first.
          type: array
          items:
            type: string
            minLength: 1
          maxItems: 5
        line:
          description: The line, from 1, within a text value.
          type: integer
        column:
          description: The column, from 1, within a text value.
          type: integer
