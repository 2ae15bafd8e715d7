/* Mail may wrap, indent, quote or re-encode a text. So the records end in semicolons, and use a few ASCII characters
 * that start no escape in mail or markup. Letter case and all other characters mean nothing. */
#include "hand_in.h"

static const char opening[] = HAND_IN_OPENING ":";
static const long format_version = 1;

static char *squeezed(const char *text)
{
    static const char alphabet[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-+._%:,;";
    char *kept = NEW_ZEROED(char, strlen(text) + 1), *out = kept;
    for (; *text; text++)
        if (strchr(alphabet, *text))
            *out++ = *text;
    return kept;
}

/* Of the given numbers, so that an answer is never marked against another problem than it was for. */
static char *fingerprint(const moment *posed)
{
    moment givens = *posed;
    int indices[MOST_PARAMETERS];
    for (int i = moment_controls(posed, indices); i-- > 0;)
        givens.values[indices[i]] = 0;
    AUTO_FREE char *numbers = NULL;
    for (int i = 0; i < posed->lesson->parameter_count; i++) /* the offset keeps round numbers off a rounding's edge */
        if (fabs(givens.values[i] - posed->lesson->parameters[i].initial) > 1e-9 && fabs(givens.values[i]) > 1e-9)
            append(&numbers, "%s=%.0f ", posed->lesson->parameters[i].name, floor(100 * givens.values[i] + 0.4142));
    return printed("%06x", text_hash(numbers ? numbers : "") >> 8);
}

/* ---- Writing */

/* With the fewest digits that read back the same. */
static void append_answer(char **text, const parameter *p, double value)
{
    AUTO_FREE char *digits = printed("%.15g", value + 0.0);
    append(text, strtod(digits, NULL) == value ? ", %s: %.15g" : ", %s: %.17g", p->name, value + 0.0);
}

static void append_try(char **text, const work *w, int task_index, int try_index)
{
    const moment *m = &w->tasks[task_index].tries[try_index];
    const moment posed = assignment_problem(&w->set, task_index, w->key, try_index);
    AUTO_FREE char *name = task_name(w->set.tasks[task_index]), *problem = fingerprint(&posed), *answers = NULL;
    int indices[MOST_PARAMETERS];
    const int count = moment_controls(m, indices);
    bool touched = false;
    for (int i = 0; i < count; i++) {
        append_answer(&answers, moment_parameter(m, indices[i]), m->values[indices[i]]);
        touched |= m->values[indices[i]] != posed.values[indices[i]];
    }
    if (m->values[CHECKED] > 0 || touched)
        append(text, "%s: %s, %s%s;\n", m->values[CHECKED] > 0 ? "try" : "draft", name, problem, answers);
}

char *hand_in_text(const work *w)
{
    AUTO_FREE char *list = assignment_list(&w->set), *name = percent_encoded(w->name), *title = printed("%s", w->name);
    AUTO_FREE char *records = printed("%s %ld;\nname: %s;\nset: %s;\nedition: %s;\ntries: %d;\n", opening,
                                      format_version, name, list, w->set.edition, w->set.tries);
    for (int i = 0; i < w->set.count; i++)
        for (int number = 0; number < (int)w->tasks[i].count; number++)
            append_try(&records, w, i, number);

    for (char *colon; (colon = strchr(title, ':'));) /* so that no name can pass for the opening */
        *colon = ' ';
    AUTO_FREE char *checked = lowered(squeezed(records));
    return printed("%s\n\n%send: %08x;\n", title, records, text_hash(checked));
}

/* ---- Reading */

/* The next record's value if it has this name, for the caller to free. */
static char *take_record(const char **rest, const char *name)
{
    const size_t length = strlen(name);
    AUTO_FREE char *start = lowered(printed("%.*s", (int)length, *rest));
    if (strcmp(start, name) != 0 || !strchr(*rest, ';'))
        return NULL;
    *rest += length;
    return next_field(rest, ";");
}

static hand_in_fault read_try(work *w, const char *record, bool checked, char **why_not)
{
    AUTO_FREE char *name = next_field(&record, ","), *problem = next_field(&record, ",");
    for (int i = 0; name && problem && i < w->set.count; i++) {
        AUTO_FREE char *known = task_name(w->set.tasks[i]);
        if (!same_name(known, name))
            continue;
        /* A try may follow a right one, since the page that saved it may have been stricter. */
        if (work_tries_left(w, i) == 0 || (w->tasks[i].count > 0 && work_moment(w, i)->values[CHECKED] == 0))
            break;
        moment *m = work_add_try(w, i);
        AUTO_FREE char *expected = fingerprint(m);
        if (!same_name(expected, problem)) {
            append(why_not, "%s answers another problem than this version poses for that name", known);
            return HAND_IN_FOREIGN;
        }

        /* Only the controls are taken, so that a file cannot choose its own problem. */
        moment answered = *m;
        bool understood = true;
        for (char *answer; (answer = next_field(&record, ",")); free(answer)) {
            char *colon = strchr(answer, ':');
            if (colon)
                *colon = '=';
            understood &= moment_assign(&answered, answer, NULL);
        }
        int indices[MOST_PARAMETERS];
        for (int control = moment_controls(m, indices); control-- > 0;)
            m->values[indices[control]] = answered.values[indices[control]];
        m->values[CHECKED] = checked;
        if (understood)
            return HAND_IN_WHOLE;
    }
    append(why_not, "a try does not fit the homework");
    return HAND_IN_DAMAGED;
}

static hand_in_fault read_work(hand_in *read, const char *rest, fold_function *fold)
{
    AUTO_FREE char *list = take_record(&rest, "set:"), *edition = take_record(&rest, "edition:");
    AUTO_FREE char *tries = take_record(&rest, "tries:");
    assignment set;
    if (!read->name || !list || !edition || !tries ||
        !assignment_read(&set, list, edition, (int)CLAMP(strtol(tries, NULL, 10), 0, MOST_TRIES + 1), NULL)) {
        append(&read->why_not, "it is for a homework that this version does not have");
        return HAND_IN_NEWER;
    }
    read->work = work_begin(&set, read->name, fold, NULL);
    for (;;) {
        AUTO_FREE char *checked = take_record(&rest, "try:"), *draft = checked ? NULL : take_record(&rest, "draft:");
        if (!checked && !draft)
            return HAND_IN_WHOLE;
        const hand_in_fault fault = read_try(read->work, checked ? checked : draft, checked != NULL, &read->why_not);
        if (fault)
            return fault;
    }
}

/* `text` is one squeezed hand-in from its opening, and `plain` is the same in lower case. */
static hand_in_fault read_one(hand_in *read, const char *text, char *plain, fold_function *fold)
{
    const char *rest = text;
    AUTO_FREE char *version = take_record(&rest, opening), *coded_name = take_record(&rest, "name:");
    read->name = coded_name ? name_tidied(percent_decoded(coded_name), NULL) : NULL;
    if (version && strtol(version, NULL, 10) > format_version) {
        append(&read->why_not, "it has format %.9s, and this version reads format %ld", version, format_version);
        return HAND_IN_NEWER;
    }
    char *end = strstr(plain, ";end:");
    if (!end || !strchr(end + 1, ';')) {
        append(&read->why_not, "its end is missing");
        return HAND_IN_DAMAGED;
    }
    const char *stated = end + strlen(";end:");
    end[1] = '\0';
    AUTO_FREE char *sum = printed("%08x;", text_hash(plain));
    if (!starts_with(stated, sum)) {
        append(&read->why_not, "it has changed since it was saved");
        return HAND_IN_DAMAGED;
    }
    return read_work(read, rest, fold);
}

/* With its version, so that a mail's subject is not taken for one. */
static const char *next_opening(const char *plain)
{
    while ((plain = strstr(plain, opening)) && !strchr("0123456789", plain[strlen(opening)]))
        plain++;
    return plain;
}

hand_in *hand_ins_read(const char *text, fold_function *fold, size_t *count)
{
    AUTO_FREE char *all = squeezed(text), *plain = lowered(printed("%s", all));
    hand_in *found = NULL;
    *count = 0;
    for (const char *start = next_opening(plain), *next; start; start = next) {
        next = next_opening(start + 1);
        const size_t length = next ? (size_t)(next - start) : strlen(start);
        AUTO_FREE char *one = trimmed(all + (start - plain), length), *one_plain = trimmed(start, length);
        hand_in read = {0};
        read.fault = read_one(&read, one, one_plain, fold);
        if (read.fault) {
            work_free(read.work);
            read.work = NULL;
        }
        APPEND(found, *count, read);
    }
    if (*count == 0) {
        const bool headless = strstr(plain, ";tries:") || strstr(plain, ";try:") || strstr(plain, ";draft:");
        const hand_in none = {headless ? HAND_IN_DAMAGED : HAND_IN_FOREIGN,
                              printed(headless ? "its start is missing"
                                      : *text  ? "it is not a projviz hand-in"
                                               : "it is empty"),
                              NULL, NULL};
        APPEND(found, *count, none);
    }
    return found;
}

void hand_in_clear(hand_in *read)
{
    free(read->why_not);
    free(read->name);
    work_free(read->work);
}
