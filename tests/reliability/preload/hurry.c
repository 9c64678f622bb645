/* An hour passes whenever a process reads the clock, so that `standin train` saves a checkpoint after every slice. */
#define _POSIX_C_SOURCE 199309L
#include <time.h>

int clock_gettime(clockid_t which, struct timespec* now) {
    static time_t hours;
    (void)which;
    *now = (struct timespec){.tv_sec = 3600 * ++hours};
    return 0;
}
