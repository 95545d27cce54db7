float scatter(vec2 cell) {
    return fract(sin(dot(cell, vec2(41.37, 17.91))) * 9631.7);
}

float blotches(vec2 at) {
    vec2 cell = floor(at);
    vec2 blend = smoothstep(0.0, 1.0, at - cell);
    float top = mix(scatter(cell), scatter(cell + vec2(1, 0)), blend.x);
    float bottom = mix(scatter(cell + vec2(0, 1)), scatter(cell + vec2(1, 1)), blend.x);
    return mix(top, bottom, blend.y);
}

vec4 shade() {
    float strength = 0.7 * blotches(uv * size / 14.0) + 0.3 * blotches(uv * size / 5.0);
    float left = strength - (0.42 + 0.58 * sin(time * 1.5));
    vec4 color = picture(uv);
    color.rgb = mix(vec3(1.0, 0.6, 0.15), color.rgb, smoothstep(0.02, 0.08, left));
    color.a *= smoothstep(0.0, 0.015, left);
    return color;
}
