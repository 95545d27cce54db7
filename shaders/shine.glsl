vec4 shade() {
    float sweep = fract(time * 0.4 + 0.3) * 5.0 - 1.0;
    float glint = 1.0 - smoothstep(0.05, 0.2, abs(uv.x + uv.y * 0.5 - sweep));
    vec4 color = picture(uv);
    return vec4(mix(color.rgb, vec3(1.0), 0.7 * glint), color.a);
}
