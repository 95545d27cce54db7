vec4 shade() {
    float reach = 0.92 + 0.08 * sin(time * 3.0);
    float light = max(1.0 - length(uv - 0.5) * 2.0 / reach, 0.0);
    vec4 color = picture(uv);
    return vec4(color.rgb, color.a * light * light);
}
