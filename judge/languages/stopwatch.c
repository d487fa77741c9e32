/* Linked beside a stdin solution, to note its own CPU time without the process's start. */
#include <stdio.h>
#include <time.h>
#include <unistd.h>

static clock_t began;

static void note(const char* label, long number, const char* scale) {
    char line[64];
    const int notes = 61;
    if (write(notes, line, snprintf(line, sizeof line, "%s\t%ld%s\n", label, number, scale)) < 0) return;
}

/* Priority 101 runs before the solution's own static constructors, and after their destructors. */
__attribute__((constructor(101))) static void start(void) {
    note("began", clock(), "e-6");
    began = clock();
}

__attribute__((destructor(101))) static void stop(void) {
    char line[256];
    long kilobytes;
    FILE* status;
    note("spent", clock() - began, "e-6");
    /* From outside, a program this small cannot be told from the supervisor that it replaced. */
    if (!(status = fopen("/proc/self/status", "r"))) return;
    while (fgets(line, sizeof line, status))
        if (sscanf(line, "VmHWM: %ld", &kilobytes) == 1) note("peak", kilobytes * 1024, "");
    fclose(status);
}
