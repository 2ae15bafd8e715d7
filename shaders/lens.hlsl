// OpenCV's lenses: x is right, y is down and z is ahead, and
// whole pixels are pixel centres. K is (fx, fy, cx, cy), k is
// (k1, k2, k3) and p is (p1, p2). `r2_limit` is where the model
// turns back: q_limit in libproj's prj_distortion.
#ifndef PRJ_LENS_HLSL
#define PRJ_LENS_HLSL

// Radial and tangential distortion of ideal = (x, y) / z.
float2 prj_distort(float2 ideal, float3 k, float2 p) {
    float r2 = dot(ideal, ideal);
    float radial = 1.0 + r2 * (k.x + r2 * (k.y + r2 * k.z));
    float2 tangential = 2.0 * dot(p.yx, ideal) * ideal
                      + p.yx * r2;
    float2 bent = radial * ideal + tangential;
    return bent;
}

// A real camera: divide, bend, then scale to pixels.
bool prj_project_distorted(float3 view, float4 K, float3 k,
                           float2 p, float r2_limit,
                           out float2 pixel) {
    float2 ideal = view.xy / view.z;
    float2 bent = prj_distort(ideal, k, p);
    pixel = K.xy * bent + K.zw;
    return view.z > 0.0 && dot(ideal, ideal) <= r2_limit;
}

// A fisheye bends the angle from the axis. k is k1..k4.
float2 prj_fisheye(float3 view, float4 k) {
    float aside = length(view.xy);
    float angle = atan2(aside, view.z);
    float a2 = angle * angle;
    float extra = k.x + a2 * (k.y + a2 * (k.z + a2 * k.w));
    float radius = angle * (1.0 + a2 * extra);
    return radius * view.xy / max(aside, 1e-30);
}

#endif
