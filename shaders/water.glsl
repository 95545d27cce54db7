vec4 shade() {
    vec2 at = uv * size;
    float surface = 5.0 + 2.5 * sin(at.x * 0.045 + time * 2.0) + 1.5 * sin(at.x * 0.11 - time * 2.7);
    float depth = at.y - surface;
    vec2 ripple = vec2(sin(at.y * 0.16 + time * 1.8), sin(at.x * 0.06 + time * 1.3));
    vec4 color = picture(uv + ripple * 2.0 / size);

    float foam = 1.0 - smoothstep(2.0, 4.0, depth);
    float glint = smoothstep(0.86, 1.0, sin(at.x * 0.05 + ripple.x * 1.5 + time * 0.5) * sin(at.y * 0.3 + ripple.y));
    color.rgb *= mix(0.8, 0.5, uv.y) + 0.2 * glint;
    color.rgb = mix(color.rgb, vec3(1.0), foam);
    color.a *= smoothstep(-0.7, 0.7, depth);
    return color;
}
