// The start of every pixel shader.
uniform sampler2D orbImage;

in vec2 orbPlace;         // In repeats of the region.
in vec4 orbTint;          // Premultiplied, as the image is.
flat in vec4 orbRegion;   // Corner and size, as fractions of the image.
flat in vec4 orbSampling; // The inset that keeps the filter in the region; the mipmap level, or -1 for
                          // no image; 1 to repeat across, plus 2 down, plus 4 for sharp texels.
out vec4 orbColor;

vec4 orbSample(vec2 place) {
    float isSharp = step(3.5, orbSampling.w);
    vec2 repeats = mod(floor(orbSampling.ww / vec2(1.0, 2.0)), 2.0);
    vec2 withinRegion = (place - floor(place) * repeats) * orbRegion.zw;
    vec2 at = orbRegion.xy + max(min(withinRegion, orbRegion.zw - orbSampling.xy), orbSampling.xy);
    vec2 texels = vec2(textureSize(orbImage, 0));
    at = mix(at, (floor(at * texels) + 0.5) / texels, isSharp);
    return orbSampling.z < 0.0 ? vec4(1.0) : textureLod(orbImage, at, orbSampling.z);
}
