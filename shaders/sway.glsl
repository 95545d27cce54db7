vec4 shade() {
    float height = 1.0 - uv.y;
    float wind = 0.6 + sin(time * 1.4 + size.x) * 0.7 + sin(time * 3.1) * 0.2;
    vec2 at = vec2(uv.x - 0.03 * wind * height * height, uv.y);
    return at.x == clamp(at.x, 0.0, 1.0) ? picture(at) : vec4(0.0);
}
