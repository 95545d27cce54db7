// uv runs from 0 to 1 across the Sprite, size is in pixels, and time is in seconds.
// picture(uv) is the texture there. Save this file, and the editor shows the change.
vec4 shade() {
    vec4 color = picture(uv);
    color.rgb *= 0.8 + 0.2 * sin(time * 4.0);
    return color;
}
