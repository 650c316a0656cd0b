/* Preloaded into a process, this spoils its Nth write to a file whose path holds SPOIL_PATH.
   SPOIL_HOW=tear writes half of it and dies, as at a power cut. SPOIL_HOW=fail refuses it and the next few. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

ssize_t pwrite64(int file, const void *data, size_t length, off64_t offset) {
    static long writes;
    ssize_t (*real)(int, const void *, size_t, off64_t) = dlsym(RTLD_NEXT, "pwrite64");
    char link[64], path[4096] = "";
    snprintf(link, sizeof link, "/proc/self/fd/%d", file);
    if (readlink(link, path, sizeof path - 1) < 0 || !strstr(path, getenv("SPOIL_PATH")))
        return real(file, data, length, offset);
    long past = ++writes - atol(getenv("SPOIL_AT"));
    if (past < 0 || past > 2)
        return real(file, data, length, offset);
    real(file, data, length / 2, offset);
    if (!strcmp(getenv("SPOIL_HOW"), "tear"))
        kill(getpid(), SIGKILL);
    errno = past % 2 ? ENOSPC : EIO;
    return -1;
}
