#version 330 core

uniform sampler2D image;

in vec2 place;         // In repeats of the region.
in vec4 tint;          // Premultiplied, as the image is.
flat in vec4 region;   // Corner and size, as fractions of the image.
flat in vec4 sampling; // The inset that keeps the filter in the region; the mipmap level; 1 to repeat.

out vec4 color;

void main() {
    vec2 withinRegion = (place - floor(place) * sampling.w) * region.zw;
    vec2 at = region.xy + clamp(withinRegion, sampling.xy, region.zw - sampling.xy);
    color = sampling.z < 0.0 ? tint : tint * textureLod(image, at, sampling.z);
}
