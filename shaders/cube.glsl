// What a cube map's sampler does with a direction d of any
// length, the same in OpenGL, Vulkan and Direct3D; and the
// directions to give it. `eye` is the eye's position with
// w = 1, or the direction towards it with w = 0.
#ifndef PRJ_CUBE_GLSL
#define PRJ_CUBE_GLSL

// The largest component picks +X, -X, +Y, -Y, +Z or -Z.
int prj_cube_face(vec3 d) {
    vec3 size = abs(d);
    float major = max(size.x, max(size.y, size.z));
    int axis = size.z == major ? 2 : size.y == major ? 1 : 0;
    int face = 2 * axis + (d[axis] < 0.0 ? 1 : 0);
    return face;
}

// Each face is a 90 degree camera: divide by its depth.
vec2 prj_cube_st(vec3 d, int face) {
    float end = (face & 1) == 0 ? 1.0 : -1.0;
    vec3 view = face < 2 ? vec3(-end * d.z, -d.y, end * d.x)
              : face < 4 ? vec3(d.x, end * d.z, end * d.y)
                         : vec3(end * d.x, -d.y, end * d.z);
    vec2 st = 0.5 + 0.5 * view.xy / view.z;
    return st;
}

// Cube maps are left-handed: in a right-handed world, flip z.
vec3 prj_cube_unmirror(vec3 d) {
    vec3 lookup = vec3(d.x, d.y, -d.z);
    return lookup;
}

// A mirror shows what lies along the reflected ray.
vec3 prj_mirror_direction(vec4 eye, vec3 world, vec3 normal) {
    vec3 ray = eye.w * world - eye.xyz;
    vec3 unit = normalize(normal);
    vec3 reflected = ray - 2.0 * dot(ray, unit) * unit;
    return reflected;
}

#endif
