vec4 shade() {
    vec4 color = picture(uv);
    return vec4(color.rgb, color.a * smoothstep(0.35, 0.75, length(uv - 0.5)));
}
