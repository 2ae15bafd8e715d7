#include "probe.h"

#include "draw/numbers.h"

static const char *coordinate(canvas *c, float value, int decimals)
{
    const int fewer = fabsf(value) < 1e4f ? 0 : 3; /* near w = 0 the numbers grow long */
    return say(c, "$%s$", num(c, value, MAX(decimals - fewer, 0)));
}

static probe_row row_of(canvas *c, const char *space, ink which, prj_vec3 at, int decimals, const char *note)
{
    return (probe_row){
        space, note, which, {coordinate(c, at.x, decimals), coordinate(c, at.y, decimals), coordinate(c, at.z, 3)}};
}

static const char *reason(unsigned outside, const char *if_inside)
{
    static const char *const sides[] = {N_("off the left"), N_("off the right"), N_("below"), N_("above"),
                                        N_("before near"),  N_("beyond far"),    N_("behind")};
    for (size_t i = COUNT_OF(sides); i-- > 0;)
        if (outside >> i & 1)
            return _(sides[i]);
    return if_inside;
}

void probe_table(canvas *c, const probe *p, probe_row rows[PROBE_ROWS])
{
    const prj_vec4 clip = prj_clip_from_world(&p->camera, p->world);
    const prj_projected seen = prj_project(&p->camera, p->world);
    const prj_v_direction v = p->projector.convention.pixel_y_down ? PRJ_V_DOWN : PRJ_V_UP;
    const prj_lookup lit = prj_projector_lookup(&p->projector, v, p->world, (prj_vec3){0, 0, 0});
    rows[0] = row_of(c, _("world"), INK_TEXT, p->world, 3, "");
    rows[1] = row_of(c, _("view"), INK_TEXT, prj_view_from_world(&p->camera, p->world), 3, _("from the eye"));
    rows[2] = row_of(c, _("clip"), INK_TEXT, (prj_vec3){clip.x, clip.y, clip.z}, 3, NULL);
    rows[2].coordinates[3] = say(c, "@depth{%s}", coordinate(c, clip.w, 3));
    rows[3] = row_of(c, _("NDC"), INK_TEXT, prj_ndc_from_window(&p->camera, seen.window), 3,
                     reason(seen.outside, _("in view")));
    rows[4] = row_of(c, _("window"), INK_CAMERA, seen.window, 1,
                     say(c, _("of %.0f × %.0f px"), p->camera.viewport.width, p->camera.viewport.height));
    rows[5] = row_of(c, _("texture"), INK_TEXTURE, lit.texture, 3,
                     reason(lit.unlit, p->has_projector ? _("on the slide") : _("in the picture")));
}
