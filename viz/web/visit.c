#include "visit.h"

visit visitor;

moment *visit_moment(void)
{
    const homework_visit *h = &visitor.homework;
    return h->work ? work_moment(h->work, h->task) : study_moment(&visitor.study);
}

EXPORTED(clearNotice) void visit_clear_notice(void)
{
    free(visitor.notice);
    visitor.notice = NULL;
    visitor.remark = NULL;
}

const char *returned(char *text)
{
    static char *last;
    free(last);
    return last = text;
}

EXPORTED(allocate) char *web_allocate(size_t size)
{
    return NEW_ZEROED(char, size);
}
