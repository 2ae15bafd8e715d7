#include "trial.h"

#include "matrices.h"
#include "subject.h"

bool try_case(const verify_case *which, trial_setting setting, gl_renderer *renderer, case_result *result,
              GError **error)
{
    view_result *latest = g_new(view_result, 1);
    pixel_record *records = g_new(pixel_record, 2 * (gsize)VIEW_PIXELS);
    float *leverage = g_new(float, VIEW_PIXELS);
    const render_target ours = {VIEW_WIDTH, VIEW_HEIGHT, latest->ours, records};
    const render_target theirs = {VIEW_WIDTH, VIEW_HEIGHT, latest->theirs, records + VIEW_PIXELS};
    const driver_slack slack = {setting.driver->subpixel_bits, leverage};
    result->which = which;
    result->worst = (figures){0};
    result->simplified_views = 0;

    int number = 0;
    for (; number < setting.views; number++) {
        const verify_view view = view_of_case(which, number, (guint32)setting.seed, setting.driver);
        if (!gl_renderer_draw(renderer, &view.plan, error))
            break;
        gl_renderer_read(renderer, theirs, leverage);
        subject built = subject_new(&view.plan);
        built.world.fault = setting.fault;
        subject_draw(&built, ours);

        latest->number = number;
        latest->viewer = view.plan.viewer;
        latest->refusal = built.refusal;
        latest->wrong_matrix = built.refusal == PRJ_OK ? first_wrong_matrix(&view.plan.viewer, &built.camera) : NULL;
        latest->found = compare_pictures(&built.world, ours, theirs, slack, latest->excess);
        latest->found.disagrees |= latest->refusal != PRJ_OK || latest->wrong_matrix;
        subject_free(&built);
        if (number == 0 || (latest->found.disagrees && !result->worst.disagrees))
            result->shown = *latest;
        result->worst = worst_figures(result->worst, latest->found);
        result->simplified_views += view.simplified;
    }
    g_free(leverage);
    g_free(records);
    g_free(latest);
    return number == setting.views;
}
