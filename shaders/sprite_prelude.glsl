// What a Sprite's shader is given. docs/sprites.md describes it.
flat in vec4 orbShading; // The repeats, below 0 where flipped; the Sprite's size.

uniform float time;
vec2 uv;
vec2 size;

vec4 picture(vec2 at) {
    vec4 texel = orbSample(at * orbShading.xy + max(-orbShading.xy, 0.0));
    return vec4(texel.rgb / max(texel.a, 1e-4), texel.a);
}

// Every loop asks this, so that no shader can hang the editor.
int orbLoops = 0;
bool orbMayLoop() {
    return ++orbLoops <= 256;
}

vec4 shade();

void main() {
    uv = orbPlace;
    size = orbShading.zw;
    vec4 shaded = clamp(shade(), 0.0, 1.0);
    orbColor = orbTint * vec4(shaded.rgb * shaded.a, shaded.a);
}
