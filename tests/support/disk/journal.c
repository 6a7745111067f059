// Preloaded into the bot: notes in the file DISK_JOURNAL what it writes and syncs. mod.rs reads that.
// With DISK_KILL_AT set, the process is killed in place of making the entry with that number.

#define _GNU_SOURCE
#include <dirent.h>
#include <dlfcn.h>
#include <fcntl.h>
#include <signal.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/uio.h>
#include <unistd.h>

#define REAL(function) ((__typeof__(&function))dlsym(RTLD_NEXT, #function))

enum kind { WRITE, RESIZE, SYNC_FILE, SYNC_FOLDER, REMOVE };

static int journal;
static long kill_at = -1;
static _Atomic long entries;

__attribute__((constructor)) static void begin(void) {
    journal = open(getenv("DISK_JOURNAL"), O_WRONLY | O_CREAT | O_TRUNC | O_APPEND, 0600);
    if (journal < 0) abort();
    if (getenv("DISK_KILL_AT")) kill_at = atol(getenv("DISK_KILL_AT"));
}

static struct stat about(int fd) {
    struct stat found = {0};
    fstat(fd, &found);
    return found;
}

static void note(enum kind kind, int fd, uint64_t offset, const void *data, size_t length) {
    if (entries++ == kill_at) raise(SIGKILL);
    uint64_t head[] = {kind, about(fd).st_ino, offset, length};
    struct iovec entry[] = {{head, sizeof head}, {(void *)data, length}};
    if (writev(journal, entry, 2) < 0) abort();
}

// A folder's entry lists its files, each as an inode and a name.
static void note_sync(int fd) {
    if (!S_ISDIR(about(fd).st_mode)) return note(SYNC_FILE, fd, 0, NULL, 0);
    char *names;
    size_t length;
    FILE *list = open_memstream(&names, &length);
    DIR *folder = fdopendir(openat(fd, ".", O_RDONLY));
    struct stat file;
    for (struct dirent *entry; (entry = readdir(folder));) {
        if (fstatat(fd, entry->d_name, &file, 0) == 0 && S_ISREG(file.st_mode)) {
            fprintf(list, "%ju %s\n", (uintmax_t)file.st_ino, entry->d_name);
        }
    }
    closedir(folder);
    fclose(list);
    note(SYNC_FOLDER, fd, 0, names, length);
    free(names);
}

// The file is left open, so that no later one gets its inode.
static void note_removal(const char *path) {
    note(REMOVE, open(path, O_PATH), 0, NULL, 0);
}

// SQLite writes by no other call. If it did, those writes would all be lost, and the drill would fail.
ssize_t pwrite64(int fd, const void *data, size_t length, off64_t offset) {
    ssize_t written = REAL(pwrite64)(fd, data, length, offset);
    if (written > 0) note(WRITE, fd, offset, data, written);
    return written;
}

int ftruncate64(int fd, off64_t length) {
    int failed = REAL(ftruncate64)(fd, length);
    if (!failed) note(RESIZE, fd, length, NULL, 0);
    return failed;
}

int fsync(int fd) {
    int failed = REAL(fsync)(fd);
    if (!failed) note_sync(fd);
    return failed;
}

int fdatasync(int fd) {
    return fsync(fd);
}

int unlink(const char *path) {
    note_removal(path);
    return REAL(unlink)(path);
}

int rename(const char *from, const char *to) {
    note_removal(to);
    return REAL(rename)(from, to);
}
