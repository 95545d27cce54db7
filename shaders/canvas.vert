// The fields of Vertex in engine/render/draw_list.h.
layout(location = 0) in vec4 positionAndPlace;
layout(location = 1) in vec4 vertexRegion;
layout(location = 2) in vec4 vertexSampling;
layout(location = 3) in vec4 vertexTint;

uniform vec2 pictureSize;

out vec2 orbPlace;
out vec4 orbTint;
flat out vec4 orbRegion;
flat out vec4 orbSampling;

#ifdef SHADED
layout(location = 4) in vec4 vertexShading;
flat out vec4 orbShading;
#endif

void main() {
    // Y is not flipped, so that the rows read back from the top down.
    gl_Position = vec4(positionAndPlace.xy / pictureSize * 2.0 - 1.0, 0.0, 1.0);
    orbPlace = positionAndPlace.zw;
    orbTint = vertexTint;
    orbRegion = vertexRegion;
    orbSampling = vertexSampling;
#ifdef SHADED
    orbShading = vertexShading;
#endif
}
