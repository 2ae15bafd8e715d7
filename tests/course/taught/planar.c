#include "course/taught.h"
#include "lessons/planar/model.h"

static int prediction(const moment *m)
{
    const beam b = tilted_slab(m->values, TILT);
    const double length = beam_hit(&b, 1, 0.5, ground).x - beam_hit(&b, 0, 0.5, ground).x;
    return fabs(length - 1) < 0.01 ? 1 : fabs(length - 2) < 0.01 ? 2 : fabs(length - 4) < 0.01 ? 3 : 0;
}

/* Squares at -1, 0 and 2.5 need a length of 4: a tilt of 60 degrees at 0.75, where the middle one has u = 1.25 / 4. */
#define MARKS "planar/7?width=2&first_mark=-1&span=3.5&second_mark=0&"

static void holds(void)
{
    const moment worked = link_read(MARKS "target=0.75&tilt=60&u=0.31", NULL);
    EXPECT(planar_marks_challenge.check(worked.values).solved);

    /* A pencil's answer passes: the nearest degree, and two decimals. */
    for (unsigned seed = 1; seed <= 500; seed++) {
        moment m = moment_start(&planar_lesson, 6, seed);
        double *v = m.values;
        v[TARGET] = v[FIRST_MARK] + v[SPAN] / 2;
        v[TILT] = round(acos(v[WIDTH] / (v[SPAN] + 0.5)) * 180 / M_PI);
        v[SECOND_U] = round(100 * (v[SECOND_MARK] - v[FIRST_MARK] + 0.25) / (v[SPAN] + 0.5)) / 100;
        describe_only("seed %u", seed);
        EXPECT(planar_marks_challenge.check(v).solved);
        v[TILT] = round(acos(round(100 * v[WIDTH] / (v[SPAN] + 0.5)) / 100) * 180 / M_PI);
        EXPECT(planar_marks_challenge.check(v).solved);

        /* And each slip is told from it, and from the others. */
        v[TILT] = round(asin(v[WIDTH] / (v[SPAN] + 0.5)) * 180 / M_PI);
        EXPECT(planar_marks_challenge.check(v).misconception == ANGLE_FROM_THE_FLOOR);
        v[TILT] = round(acos(v[WIDTH] / v[SPAN]) * 180 / M_PI);
        EXPECT(planar_marks_challenge.check(v).misconception == OVERHANG_FORGOTTEN);
    }

    /* The lowest beam still lands whole: 4 / cos 80°. */
    const moment low = link_read("planar/4?swing=80&width=4", NULL);
    const beam b = tilted_slab(low.values, SWING);
    EXPECT_NEAR(beam_hit(&b, 1, 0.5, ground).x - beam_hit(&b, 0, 0.5, ground).x, 23.035, 0.001);
}

const taught planar_taught = {
    .prediction = prediction,
    .given = "prj_camera projector; prj_viewport viewport; prj_vec3 point, normal; prj_vec2 texel; prj_vec4 ground;"
             "prj_mesh hill; prj_vec3 surface_at(float x); void colour_cell(prj_vec3, prj_vec2);"
             "void paint(prj_lookup); void draw_triangles(const prj_decal_vertex *, size_t);",
    .wrong =
        {
            {MARKS "target=0.75&tilt=30&u=0.31", ANGLE_FROM_THE_FLOOR, "from the normal"},
            {MARKS "target=0.75&tilt=55&u=0.31", OVERHANG_FORGOTTEN, "3.5 + 0.5 = 4"},
            {MARKS "target=0.75&tilt=45&u=0.31", 0,
             "2.83 long, and should be 4. That takes $cos α = 2 / 4$, so $α ≈ 60°$"},
            {MARKS "target=0.75&tilt=62&u=0.31", 0, "4.26 long"},
            {MARKS "target=-1.25&tilt=60&u=0.31", AIMED_AT_AN_END, "0.75"},
            {MARKS "target=0.5&tilt=60&u=0.31", 0, "off centre"},
            {MARKS "target=0.75&tilt=60&u=0.125", U_NOT_STRETCHED, "0.31"},
            {MARKS "target=0.75&tilt=60&u=-0.19", U_FROM_THE_MIDDLE, "add a half"},
            {MARKS "target=0.75&tilt=60", 0, "1.25 / 4"},
        },
    .holds = holds,
};
