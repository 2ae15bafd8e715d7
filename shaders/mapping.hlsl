// Texture coordinates from a position, with v up. The wraps
// take a point of an object that fills -1..1 in its own space,
// and have their seam at -z.
#ifndef PRJ_MAPPING_HLSL
#define PRJ_MAPPING_HLSL

// The surface asks for its texel, in the projector's frame.
float2 prj_map_planar(float4x4 V, float2 size, float3 world) {
    float4 local = mul(V, float4(world, 1.0));
    float2 uv = local.xy / size + 0.5;
    return uv;
}

// u is the angle round the y axis, and v is the height.
float2 prj_map_cylindrical(float3 local) {
    float u = 0.5 + atan2(local.x, local.z) / radians(360.0);
    float v = 0.5 + local.y / 2.0;
    return float2(u, v);
}

// u is the longitude, and v is the latitude.
float2 prj_map_spherical(float3 local) {
    float aside = length(local.xz);
    float u = 0.5 + atan2(local.x, local.z) / radians(360.0);
    float v = 0.5 + atan2(local.y, aside) / radians(180.0);
    return float2(u, v);
}

#endif
