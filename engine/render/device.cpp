#include "engine/render/device.h"

#include "engine/render/gl.h"
#include "engine/render/programs.h"

namespace orb {
namespace {

constexpr GLuint shadingAttribute = 4;

/// The blend factors assume premultiplied colours.
void setBlending(Blending blending) {
    struct Factors {
        GLenum source;
        GLenum behind;
        bool addsAlpha;
    };

    constexpr std::array<Factors, blendingNames.size()> table{{{GL_ONE, GL_ONE_MINUS_SRC_ALPHA, true},
                                                               {GL_ONE, GL_ONE, true},
                                                               {GL_ONE, GL_ONE, false},
                                                               {GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, false},
                                                               {GL_ONE, GL_ONE_MINUS_SRC_COLOR, true}}};
    const Factors& factors = table[static_cast<std::size_t>(blending)];
    glBlendEquationSeparate(blending == Blending::Subtract ? GL_FUNC_REVERSE_SUBTRACT : GL_FUNC_ADD,
                            GL_FUNC_ADD);
    glBlendFuncSeparate(factors.source, factors.behind, factors.addsAlpha ? GL_ONE : GL_ZERO,
                        factors.addsAlpha ? GL_ONE_MINUS_SRC_ALPHA : GL_ONE);
}

GLuint bindNewBuffer(GLenum target) {
    GLuint name = 0;
    glGenBuffers(1, &name);
    glBindBuffer(target, name);
    return name;
}

const void* byteOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): OpenGL's convention.
}

/// Sets the vertex attributes for the bound array buffer.
void describeVertices() {
    constexpr std::array offsets{offsetof(Vertex, positionAndPlace), offsetof(Vertex, region),
                                 offsetof(Vertex, sampling), offsetof(Vertex, tint)};
    for (GLuint i = 0; i < offsets.size(); ++i) {
        const bool isTint = offsets[i] == offsetof(Vertex, tint);
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, 4, isTint ? GL_UNSIGNED_BYTE : GL_FLOAT, isTint ? GL_TRUE : GL_FALSE,
                              sizeof(Vertex), byteOffset(offsets[i]));
    }
}

GLuint bindNewFramebuffer() {
    GLuint framebuffer = 0;
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    GLuint name = 0;
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
    return framebuffer;
}

void scissor(const Rect& area, Vec2 size) {
    const auto edge = [](double at, double most) {
        return static_cast<GLint>(std::lround(std::clamp(at, 0.0, most)));
    };
    const GLint left = edge(area.left, size.x);
    const GLint top = edge(area.top, size.y);
    glScissor(left, top, std::max(0, edge(area.right, size.x) - left),
              std::max(0, edge(area.bottom, size.y) - top));
}

template <class Item>
void upload(GLenum target, const std::vector<Item>& items) {
    glBufferData(target, static_cast<GLsizeiptr>(items.size() * sizeof(Item)), items.data(), GL_STREAM_DRAW);
}

} // namespace

Result<Device> Device::create() {
    const tl::expected<unsigned, ShaderError> program = linkPlainProgram();
    if (!program) {
        return failure("the graphics driver refused the canvas shader: {}", program.error().message);
    }
    Device device;
    device.program_ = *program;
    GLuint layout = 0;
    glGenVertexArrays(1, &layout);
    glBindVertexArray(layout);
    bindNewBuffer(GL_ELEMENT_ARRAY_BUFFER);
    device.vertexBuffer_ = bindNewBuffer(GL_ARRAY_BUFFER);
    describeVertices();
    device.shadingBuffer_ = bindNewBuffer(GL_ARRAY_BUFFER);
    glVertexAttribPointer(shadingAttribute, 4, GL_FLOAT, GL_FALSE, 0, nullptr);
    device.framebuffer_ = bindNewFramebuffer();
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);

    return device;
}

Result<> Device::draw(Vec2 size, double seconds, std::span<const Backdrop> backdrops, const DrawList& list) {
    if (Result<> resized = resize(size); !resized) {
        return resized;
    }
    for (const auto& [area, color] : backdrops) {
        const auto part = [&, alpha = color.alpha](double value) {
            return static_cast<float>(value * alpha);
        };
        scissor(area, size);
        glClearColor(part(color.red), part(color.green), part(color.blue), part(1));
        glClear(GL_COLOR_BUFFER_BIT);
    }
    drawBatches(seconds, list);

    return {};
}

void Device::copyToWindow() const {
    const auto width = static_cast<GLint>(size_.x);
    const auto height = static_cast<GLint>(size_.y);
    scissor(Rect::between({}, size_), size_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, 0);
    // A window's first row is at its foot.
    glBlitFramebuffer(0, 0, width, height, 0, height, width, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_);
}

Image Device::read() const {
    Image picture(static_cast<int>(size_.x), static_cast<int>(size_.y));
    glReadPixels(0, 0, picture.width, picture.height, GL_RGBA, GL_UNSIGNED_BYTE, picture.pixels.data());
    return picture;
}

void Device::drawBatches(double seconds, const DrawList& list) const {
    glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer_);
    upload(GL_ARRAY_BUFFER, list.vertices());
    glBindBuffer(GL_ARRAY_BUFFER, shadingBuffer_);
    upload(GL_ARRAY_BUFFER, list.shadings());
    upload(GL_ELEMENT_ARRAY_BUFFER, list.indices());
    std::size_t first = 0;
    const DrawList::Batch* last = nullptr;
    for (const DrawList::Batch& batch : list.batches()) {
        if (batch.indexCount == 0) {
            continue;
        }
        if (last == nullptr || last->program != batch.program) {
            const GLuint program = batch.program != 0 ? batch.program : program_;
            glUseProgram(program);
            glUniform2f(glGetUniformLocation(program, "pictureSize"), static_cast<float>(size_.x),
                        static_cast<float>(size_.y));
            glUniform1f(glGetUniformLocation(program, "time"), static_cast<float>(seconds));
            batch.program != 0 ? glEnableVertexAttribArray(shadingAttribute)
                               : glDisableVertexAttribArray(shadingAttribute);
        }
        setBlending(batch.blending);
        scissor(batch.clip, size_);
        glBindTexture(GL_TEXTURE_2D, batch.texture);
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.indexCount), GL_UNSIGNED_INT,
                       byteOffset(first * sizeof(std::uint32_t)));
        first += batch.indexCount;
        last = &batch;
    }
}

Result<> Device::resize(Vec2 size) {
    if (size == size_ && size != Vec2{}) {
        return {};
    }
    size_ = {};
    GLint largest = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largest) {
        return failure("a picture of {} × {} is past the limit of {} on a side", size.x, size.y, largest);
    }
    glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, static_cast<GLsizei>(size.x),
                          static_cast<GLsizei>(size.y));
    glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return failure("the graphics driver has no room for a picture of {} × {}", size.x, size.y);
    }
    size_ = size;
    return {};
}

} // namespace orb
