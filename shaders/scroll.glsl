vec4 shade() {
    return picture(vec2(fract(uv.x - time * 60.0 / size.x), uv.y));
}
