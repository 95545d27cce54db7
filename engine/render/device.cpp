#include "engine/render/device.h"

#include <QFile>
#include <epoxy/gl.h>

namespace orb {
namespace {

void attachShader(GLuint program, GLenum type, const char* resource) {
    QFile file(resource);
    file.open(QIODevice::ReadOnly);
    const QByteArray source = file.readAll();
    const char* text = source.constData();
    const GLuint shader = glCreateShader(type);
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

const void* byteOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr): OpenGL's convention.
}

void bindVertexBuffers() {
    GLuint name = 0;
    glGenVertexArrays(1, &name);
    glBindVertexArray(name);
    for (const GLenum target : {GL_ARRAY_BUFFER, GL_ELEMENT_ARRAY_BUFFER}) {
        glGenBuffers(1, &name);
        glBindBuffer(target, name);
    }
    constexpr std::array offsets{offsetof(Vertex, positionAndPlace), offsetof(Vertex, region),
                                 offsetof(Vertex, sampling), offsetof(Vertex, tint)};
    for (GLuint i = 0; i < offsets.size(); ++i) {
        const bool isTint = offsets[i] == offsetof(Vertex, tint);
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, 4, isTint ? GL_UNSIGNED_BYTE : GL_FLOAT, isTint ? GL_TRUE : GL_FALSE,
                              sizeof(Vertex), byteOffset(offsets[i]));
    }
}

void bindFramebuffer() {
    GLuint name = 0;
    glGenFramebuffers(1, &name);
    glBindFramebuffer(GL_FRAMEBUFFER, name);
    glGenRenderbuffers(1, &name);
    glBindRenderbuffer(GL_RENDERBUFFER, name);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, name);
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
    Device device;
    device.program_ = glCreateProgram();
    attachShader(device.program_, GL_VERTEX_SHADER, ":/shaders/canvas.vert");
    attachShader(device.program_, GL_FRAGMENT_SHADER, ":/shaders/canvas.frag");
    glLinkProgram(device.program_);
    GLint isLinked = GL_FALSE;
    glGetProgramiv(device.program_, GL_LINK_STATUS, &isLinked);
    if (isLinked == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(device.program_, log.size(), nullptr, log.data());
        return failure("the graphics driver refused the canvas shader: {}", log.data());
    }
    glUseProgram(device.program_);
    bindVertexBuffers();
    bindFramebuffer();
    glEnable(GL_SCISSOR_TEST);
    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    return device;
}

Result<QImage> Device::draw(Vec2 size, std::span<const Backdrop> backdrops, const DrawList& list) {
    if (const Result<> resized = resize(size); !resized) {
        return tl::unexpected(resized.error());
    }
    for (const auto& [area, color] : backdrops) {
        const auto part = [&, alpha = color.alpha](double value) {
            return static_cast<float>(value * alpha);
        };
        scissor(area, size);
        glClearColor(part(color.red), part(color.green), part(color.blue), part(1));
        glClear(GL_COLOR_BUFFER_BIT);
    }
    upload(GL_ARRAY_BUFFER, list.vertices());
    upload(GL_ELEMENT_ARRAY_BUFFER, list.indices());
    std::size_t first = 0;
    for (const DrawList::Batch& batch : list.batches()) {
        if (batch.indexCount > 0) {
            scissor(batch.clip, size);
            glBindTexture(GL_TEXTURE_2D, batch.texture);
            glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(batch.indexCount), GL_UNSIGNED_INT,
                           byteOffset(first * sizeof(std::uint32_t)));
            first += batch.indexCount;
        }
    }
    QImage picture(static_cast<int>(size.x), static_cast<int>(size.y), QImage::Format_RGBA8888_Premultiplied);
    if (picture.isNull()) {
        return failure("there is no memory for a picture of {} × {}", size.x, size.y);
    }
    glReadPixels(0, 0, picture.width(), picture.height(), GL_RGBA, GL_UNSIGNED_BYTE, picture.bits());
    return picture;
}

Result<> Device::resize(Vec2 size) {
    GLint largest = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largest) {
        return failure("a picture of {} × {} is past the limit of {} on a side", size.x, size.y, largest);
    }
    if (std::exchange(size_, size) != size) {
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, static_cast<GLsizei>(size.x),
                              static_cast<GLsizei>(size.y));
        glViewport(0, 0, static_cast<GLsizei>(size.x), static_cast<GLsizei>(size.y));
        glUniform2f(glGetUniformLocation(program_, "pictureSize"), static_cast<float>(size.x),
                    static_cast<float>(size.y));
    }
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        return failure("the graphics driver has no room for a picture of {} × {}", size.x, size.y);
    }
    return {};
}

} // namespace orb
