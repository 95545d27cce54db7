const float width = 2.5; // px

vec4 shade() {
    float solid = 1.0;
    for (int i = 0; i < 8; ++i) {
        float angle = radians(45.0 * float(i));
        vec2 at = uv + vec2(cos(angle), sin(angle)) * width / size;
        solid = min(solid, at == clamp(at, 0.0, 1.0) ? picture(at).a : 0.0);
    }
    vec4 color = picture(uv);
    return vec4(mix(vec3(1.0), color.rgb, solid), color.a);
}
