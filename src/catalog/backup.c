/* Backing the operator's file up, and restoring it. */
#include <errno.h>
#include <fcntl.h>
#include <libgen.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "reckoner/catalog/store.h"
#include "store_file.h"

static bool fail(const char *path, struct catalog_error *error)
{
    return store_refuse(path, strerror(errno), error);
}

static bool exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

static bool add_suffix(char out[PATH_MAX], const char *path, const char *suffix,
                       struct catalog_error *error)
{
    return snprintf(out, PATH_MAX, "%s%s", path, suffix) < PATH_MAX ||
           store_refuse(path, strerror(ENAMETOOLONG), error);
}

/* Returns the folder that holds `path`, in `buffer` or in static memory. */
static const char *folder_of(const char *path, char buffer[PATH_MAX])
{
    snprintf(buffer, PATH_MAX, "%s", path);
    return dirname(buffer);
}

/* Some file systems cannot do this, and a copy on them is as safe as it can be made. */
static void sync_folder(const char *path)
{
    char buffer[PATH_MAX];
    int folder = open(folder_of(path, buffer), O_RDONLY | O_CLOEXEC);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

/* If the group cannot be kept, the new one gets no more than anybody does. */
static void imitate(int file, const struct stat *model)
{
    bool has_group = fchown(file, model->st_uid, model->st_gid) == 0 ||
                     fchown(file, (uid_t)-1, model->st_gid) == 0;
    mode_t others_as_group = (model->st_mode & S_IRWXO) * (S_IXGRP / S_IXOTH);
    fchmod(file, model->st_mode & (S_IRWXU | (has_group ? S_IRWXG : others_as_group) | S_IRWXO));
}

static bool fill(sqlite3 *source, const char *partial, const char *destination,
                 struct catalog_error *error)
{
    sqlite3 *copy = NULL;
    bool is_filled = store_open(partial, SQLITE_OPEN_READWRITE, &copy, error) &&
                     database_run(copy, "PRAGMA journal_mode = OFF", destination, error) &&
                     store_copy(source, copy, destination, error);
    sqlite3_close(copy);
    return is_filled;
}

/* SQLite would play back into the new file a journal that an earlier one of that name left. */
static bool remove_journal(const char *path, const char *suffix, struct catalog_error *error)
{
    char journal[PATH_MAX];
    return add_suffix(journal, path, suffix, error) &&
           (unlink(journal) == 0 || errno == ENOENT || fail(journal, error));
}

/* A link replaces nothing, but a file system such as FAT has none. */
static bool give_name(const char *partial, const char *destination, struct catalog_error *error)
{
    return link(partial, destination) == 0 ||
           (errno != EEXIST && rename(partial, destination) == 0) || fail(destination, error);
}

/* Copies a database to a new file like `model`, which gets its name only once it is whole. */
static bool publish(sqlite3 *source, const char *destination, const struct stat *model,
                    struct catalog_error *error)
{
    char partial[PATH_MAX];
    if (exists(destination)) {
        return store_refuse(destination, "it exists, and a backup replaces nothing", error);
    }
    if (!add_suffix(partial, destination, ".partial-XXXXXX", error)) {
        return false;
    }
    int file = mkstemp(partial);
    if (file < 0) {
        return fail(destination, error);
    }
    bool is_published = fill(source, partial, destination, error);
    imitate(file, model);
    is_published = is_published && (fsync(file) == 0 || fail(destination, error)) &&
                   remove_journal(destination, "-journal", error) &&
                   remove_journal(destination, "-wal", error) &&
                   give_name(partial, destination, error);
    close(file);
    unlink(partial);
    sync_folder(destination);
    return is_published;
}

/* A sound database that is not blank, and that stays as it is until it is closed. */
struct source {
    sqlite3 *file;
    struct stat status;
};

static bool open_source(const char *path, int flags, struct source *source,
                        struct catalog_error *error)
{
    int64_t format = 0;
    return store_open(path, flags, &source->file, error) &&
           database_run(source->file, "BEGIN", path, error) &&
           store_check(source->file, path, &format, error) &&
           (format > 0 || store_refuse(path, "the file is empty", error)) &&
           (stat(path, &source->status) == 0 || fail(path, error));
}

bool store_backup(const char *path, const char *destination, struct catalog_error *error)
{
    struct source source = {0};
    bool is_copied = open_source(path, SQLITE_OPEN_READWRITE, &source, error) &&
                     publish(source.file, destination, &source.status, error);
    sqlite3_close(source.file);
    return is_copied;
}

static bool choose_keeping_place(const char *path, char place[PATH_MAX],
                                 struct catalog_error *error)
{
    unsigned number = 0;
    bool is_named = false;
    do {
        char suffix[32];
        snprintf(suffix, sizeof suffix, ".replaced-%u", ++number);
        is_named = add_suffix(place, path, suffix, error);
    } while (is_named && exists(place));
    return is_named;
}

/* A service's folder is its user's, and root's says nothing of who reads what is in it. */
static bool restore_missing(const struct source *backup, const char *path,
                            struct catalog_error *error)
{
    struct stat model = backup->status;
    struct stat folder;
    char buffer[PATH_MAX];
    if (stat(folder_of(path, buffer), &folder) == 0 && folder.st_uid != 0) {
        model.st_uid = folder.st_uid;
        model.st_gid = folder.st_gid;
    }
    model.st_mode |= S_IRUSR | S_IWUSR;
    return publish(backup->file, path, &model, error);
}

/* SQLite cannot write to such a file, so it is moved aside for a new one. */
static bool restore_damaged(const struct source *backup, const char *path, const struct stat *model,
                            char kept_in[PATH_MAX], struct catalog_error *error)
{
    if (geteuid() != 0 && geteuid() != model->st_uid) {
        return store_refuse(path, "it is damaged, so only its owner or root can replace it", error);
    }
    if (!choose_keeping_place(path, kept_in, error)) {
        return false;
    }
    if (rename(path, kept_in) != 0) {
        return fail(path, error);
    }
    if (!publish(backup->file, path, model, error)) {
        rename(kept_in, path);
        return false;
    }
    return true;
}

static bool restore_in_place(const struct source *backup, sqlite3 *file, const char *path,
                             const struct stat *model, char kept_in[PATH_MAX],
                             struct catalog_error *error)
{
    bool is_worth_keeping = model->st_size > 0;
    if (is_worth_keeping &&
        !(choose_keeping_place(path, kept_in, error) && publish(file, kept_in, model, error))) {
        return false;
    }
    bool is_restored = store_copy(backup->file, file, path, error);
    if (!is_restored && is_worth_keeping) {
        unlink(kept_in);
    }
    return is_restored;
}

/* The lock is held until the file is closed, so no import is lost between the two copies. */
static bool restore_existing(const struct source *backup, const char *path,
                             const struct stat *model, char kept_in[PATH_MAX],
                             struct catalog_error *error)
{
    const char *lock = "BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; ROLLBACK";
    sqlite3 *file = NULL;
    int64_t format = 0;
    bool is_sound = store_open(path, SQLITE_OPEN_READWRITE, &file, error) &&
                    database_run(file, lock, path, error) &&
                    store_check(file, path, &format, error);
    bool is_writable = is_sound || error->cause == CAUSE_NEWER_FORMAT;
    bool is_restored = is_writable && restore_in_place(backup, file, path, model, kept_in, error);
    char real_path[PATH_MAX] = "";
    if (!is_writable && error->cause == CAUSE_DAMAGE) {
        snprintf(real_path, sizeof real_path, "%s", sqlite3_db_filename(file, "main"));
    }
    sqlite3_close(file);
    return *real_path ? restore_damaged(backup, real_path, model, kept_in, error) : is_restored;
}

static bool restore(const struct source *backup, const char *path, char kept_in[PATH_MAX],
                    struct catalog_error *error)
{
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT ? restore_missing(backup, path, error) : fail(path, error);
    }
    if (!S_ISREG(status.st_mode)) {
        return store_refuse(path, "this is no regular file", error);
    }
    if (status.st_dev == backup->status.st_dev && status.st_ino == backup->status.st_ino) {
        return store_refuse(path, "this is the backup itself", error);
    }
    return restore_existing(backup, path, &status, kept_in, error);
}

bool store_restore(const char *path, const char *backup, struct restoration *restoration,
                   struct catalog_error *error)
{
    struct source source = {0};
    *restoration = (struct restoration){0};
    bool is_restored = open_source(backup, SQLITE_OPEN_READONLY, &source, error) &&
                       database_read_integer(source.file, "SELECT count(*) FROM entry",
                                             &restoration->entry_count, backup, error) &&
                       restore(&source, path, restoration->kept_in, error);
    sqlite3_close(source.file);
    return is_restored;
}
