#version 330 core

// The fields of Vertex in engine/render/draw_list.h.
layout(location = 0) in vec4 positionAndPlace;
layout(location = 1) in vec4 vertexRegion;
layout(location = 2) in vec4 vertexSampling;
layout(location = 3) in vec4 vertexTint;

uniform vec2 pictureSize;

out vec2 place;
out vec4 tint;
flat out vec4 region;
flat out vec4 sampling;

void main() {
    // Y is not flipped, so that the rows read back from the top down.
    gl_Position = vec4(positionAndPlace.xy / pictureSize * 2.0 - 1.0, 0.0, 1.0);
    place = positionAndPlace.zw;
    tint = vertexTint;
    region = vertexRegion;
    sampling = vertexSampling;
}
