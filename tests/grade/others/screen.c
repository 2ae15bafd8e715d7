/* In double, by way of -1..1, with a main() of its own. */
#include <math.h>
#include <stdio.h>

static int screen_project(const float *p, float w, float h, float fx, float fy, float *out)
{
    out[0] = (float)((p[0] * cos(fx * 0.5) / (p[2] * sin(fx * 0.5)) + 1) * 0.5 * w);
    out[1] = (float)((p[1] * cos(fy * 0.5) / (p[2] * sin(fy * 0.5)) + 1) * 0.5 * h);
    return p[2] > 0;
}

int main(void)
{
    float pixel[2];
    if (screen_project((float[]){1, 2, 3}, 640, 480, 1, 1, pixel))
        printf("%g %g\n", pixel[0], pixel[1]);
}
