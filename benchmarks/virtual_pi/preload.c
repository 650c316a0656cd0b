/* Preloaded into a process, it sends every GPIO ioctl to gpio_device.py, as a datagram.
 *
 * A chip is a link to some harmless character device, known by its minor number. A requested line is a
 * socket, known by its address, on which its edge events arrive. */
#define _GNU_SOURCE
#include <dlfcn.h>
#include <errno.h>
#include <linux/gpio.h>
#include <stdarg.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <sys/un.h>
#include <time.h>
#include <unistd.h>

struct message {
    uint64_t nanoseconds;
    uint32_t request, minor;
    char line[8];
    char argument[1024];
};

static int open_socket(void) {
    int file = socket(AF_UNIX, SOCK_DGRAM | SOCK_CLOEXEC, 0);
    sa_family_t any_address = AF_UNIX;
    bind(file, (struct sockaddr *)&any_address, sizeof any_address);
    return file;
}

static void name_line(int file, struct message *message) {
    struct sockaddr_un address = {0};
    socklen_t length = sizeof address;
    getsockname(file, (struct sockaddr *)&address, &length);
    memcpy(message->line, address.sun_path, sizeof message->line);
}

static int ask_kernel(int file, uint32_t request, void *argument) {
    struct sockaddr_un kernel = {.sun_family = AF_UNIX};
    struct message message = {.request = request};
    struct { int32_t error; char argument[1024]; } answer = {0};
    struct timespec now;
    struct stat status;
    size_t size = _IOC_SIZE(request);
    int line = request == GPIO_V2_GET_LINE_IOCTL ? open_socket() : file, asker = open_socket();

    strncpy(kernel.sun_path, getenv("VIRTUAL_PI"), sizeof kernel.sun_path - 1);
    clock_gettime(CLOCK_MONOTONIC, &now);
    fstat(file, &status);
    message.nanoseconds = now.tv_sec * 1000000000ULL + now.tv_nsec;
    message.minor = minor(status.st_rdev);
    name_line(line, &message);
    memcpy(message.argument, argument, size);
    while (sendto(asker, &message, 24 + size, 0, (struct sockaddr *)&kernel, sizeof kernel) < 0)
        if (errno != EINTR) _exit(70);
    /* The real call never sleeps, and waiting here would count as a wake-up. */
    if (request != GPIO_V2_LINE_SET_VALUES_IOCTL) {
        while (recv(asker, &answer, sizeof answer, 0) < 0 && errno == EINTR) {}
        if (!answer.error) memcpy(argument, answer.argument, size);
    }
    close(asker);
    if (line != file && answer.error) close(line);
    if (line != file && !answer.error) ((struct gpio_v2_line_request *)argument)->fd = line;
    errno = answer.error;
    return answer.error ? -1 : 0;
}

int ioctl(int file, unsigned long request, ...) {
    int (*real)(int, unsigned long, void *) = dlsym(RTLD_NEXT, "ioctl");
    va_list rest;
    va_start(rest, request);
    void *argument = va_arg(rest, void *);
    va_end(rest);
    return _IOC_TYPE(request) == 0xB4 ? ask_kernel(file, request, argument) : real(file, request, argument);
}

/* libgpiod asks sysfs whether a device is a GPIO chip. */
char *realpath(const char *path, char *resolved) {
    if (strncmp(path, "/sys/dev/char/", 14) == 0) return strdup("/sys/bus/gpio");
    return resolved ? ((char *(*)(const char *, char *))dlsym(RTLD_NEXT, "realpath"))(path, resolved)
                    : canonicalize_file_name(path);
}
