/* Stops a process at its FREEZE_AT-th step of writing files: halfway through a write, or before a sync or a rename. */
#define _GNU_SOURCE
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

static int is_due(void) {
    static int steps;
    return ++steps == atoi(getenv("FREEZE_AT"));
}

ssize_t write(int file, const void* data, size_t size) {
    struct stat about;
    const int due = fstat(file, &about) == 0 && S_ISREG(about.st_mode) && is_due();
    const ssize_t written = syscall(SYS_write, file, data, due ? size / 2 : size);
    if (due) raise(SIGSTOP);
    return written;
}

int fsync(int file) {
    if (is_due()) raise(SIGSTOP);
    return (int)syscall(SYS_fsync, file);
}

int rename(const char* from, const char* to) {
    if (is_due()) raise(SIGSTOP);
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}
