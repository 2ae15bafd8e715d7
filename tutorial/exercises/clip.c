/* Near-plane clipping: cut a triangle before the divide, and keep the part beyond the near plane.
 *
 *     Lesson: clip          Check your work: projviz grade clip.c
 *
 * Vertices are (x, y, z, w) in OpenGL's clip space, where a point is inside the near plane if z >= -w. A point exactly
 * on the plane is inside. That test alone decides, even where w is 0 or negative. Cut at this one plane only, and do
 * not divide by w.
 *
 *     a, b, c    the triangle's vertices, in order
 *     kept       for your answer: the vertices of the part that is inside, each as x, y, z, w
 *
 * Return how many vertices you wrote: 3 or 4, or 0 if nothing is inside. The rest of kept does not matter.
 * The vertices must run the same way round as a, b, c. You may start at any of them.
 *
 * Where a vertex lies exactly on the plane, you may write it twice in a row, within the limit of 4. If the triangle
 * only touches the plane from outside, return either 0 or the vertices that touch.
 *
 * Keep the function's name and types. You may add helpers and a main() of your own. */

int clip_near(const float a[4], const float b[4], const float c[4], float kept[4][4])
{
    /* Replace all of this. */
    (void)a, (void)b, (void)c, (void)kept;
    return 0;
}
