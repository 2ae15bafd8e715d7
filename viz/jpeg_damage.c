#include "jpeg_damage.h"

#include <setjmp.h>
#include <stdio.h>

#include <jpeglib.h>

#include <jerror.h>

static void give_up(j_common_ptr job)
{
    longjmp(job->client_data, 1);
}

/* Cameras write sound files that draw other warnings, or that pad a scan with a few bytes. */
static void heed(j_common_ptr job, UNUSED int level)
{
    const int code = job->err->msg_code, *details = job->err->msg_parm.i;
    const int most_padding = details[1] == JPEG_EOI ? 1024 : 16;
    if (code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC || code == JWRN_JPEG_EOF ||
        code == JWRN_BOGUS_PROGRESSION || (code == JWRN_EXTRANEOUS_DATA && details[0] > most_padding))
        give_up(job);
}

/* At an eighth of the size, which skips most of the work. */
static void read_through(struct jpeg_decompress_struct *job)
{
    jpeg_read_header(job, TRUE);
    job->scale_denom = 8;
    jpeg_start_decompress(job);
    const JDIMENSION row_bytes = job->output_width * (JDIMENSION)job->output_components;
    JSAMPARRAY row = job->mem->alloc_sarray((j_common_ptr)job, JPOOL_IMAGE, row_bytes, 1);
    while (job->output_scanline < job->output_height)
        jpeg_read_scanlines(job, row, 1);
    jpeg_finish_decompress(job);
}

static bool gives_up(struct jpeg_decompress_struct *job, const uint8_t *bytes, size_t length)
{
    if (setjmp(job->client_data))
        return true;
    jpeg_create_decompress(job);
    jpeg_mem_src(job, bytes, length);
    read_through(job);
    return false;
}

bool jpeg_is_damaged(const uint8_t *bytes, size_t length)
{
    jmp_buf way_out;
    struct jpeg_error_mgr errors;
    struct jpeg_decompress_struct job = {.err = jpeg_std_error(&errors), .client_data = way_out};
    errors.error_exit = give_up;
    errors.emit_message = heed;
    const bool damaged = gives_up(&job, bytes, length);
    jpeg_destroy_decompress(&job);
    return damaged;
}
