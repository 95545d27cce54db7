#pragma once

// OpenGL ES 3.0's header has just what OpenGL 3.3 and WebGL 2 share. Its functions are looked up at run time.
#define GL_GLES_PROTOTYPES 0
#include <GLES3/gl3.h>

#define ORB_EACH_GL_FUNCTION(apply)                                                                          \
    apply(PFNGLATTACHSHADERPROC, glAttachShader) apply(PFNGLBINDBUFFERPROC, glBindBuffer) apply(             \
        PFNGLBINDFRAMEBUFFERPROC, glBindFramebuffer) apply(PFNGLBINDRENDERBUFFERPROC, glBindRenderbuffer)    \
        apply(PFNGLBINDTEXTUREPROC, glBindTexture) apply(PFNGLBINDVERTEXARRAYPROC, glBindVertexArray) apply( \
            PFNGLBLENDEQUATIONSEPARATEPROC, glBlendEquationSeparate) apply(PFNGLBLENDFUNCSEPARATEPROC,       \
                                                                           glBlendFuncSeparate)              \
            apply(PFNGLBLITFRAMEBUFFERPROC, glBlitFramebuffer) apply(                                        \
                PFNGLBUFFERDATAPROC, glBufferData) apply(PFNGLCHECKFRAMEBUFFERSTATUSPROC,                    \
                                                         glCheckFramebufferStatus)                           \
                apply(PFNGLCLEARPROC, glClear) apply(PFNGLCLEARCOLORPROC, glClearColor) apply(               \
                    PFNGLCOMPILESHADERPROC,                                                                  \
                    glCompileShader) apply(PFNGLCREATEPROGRAMPROC,                                           \
                                           glCreateProgram) apply(PFNGLCREATESHADERPROC, glCreateShader)     \
                    apply(PFNGLDELETEPROGRAMPROC, glDeleteProgram) apply(                                    \
                        PFNGLDELETESHADERPROC,                                                               \
                        glDeleteShader) apply(PFNGLDELETETEXTURESPROC,                                       \
                                              glDeleteTextures) apply(PFNGLDISABLEVERTEXATTRIBARRAYPROC,     \
                                                                      glDisableVertexAttribArray)            \
                        apply(PFNGLDRAWELEMENTSPROC, glDrawElements) apply(PFNGLENABLEPROC, glEnable) apply( \
                            PFNGLENABLEVERTEXATTRIBARRAYPROC, glEnableVertexAttribArray)                     \
                            apply(PFNGLFRAMEBUFFERRENDERBUFFERPROC, glFramebufferRenderbuffer) apply(        \
                                PFNGLGENBUFFERSPROC, glGenBuffers) apply(PFNGLGENFRAMEBUFFERSPROC,           \
                                                                         glGenFramebuffers)                  \
                                apply(PFNGLGENRENDERBUFFERSPROC, glGenRenderbuffers) apply(                  \
                                    PFNGLGENTEXTURESPROC,                                                    \
                                    glGenTextures) apply(PFNGLGENVERTEXARRAYSPROC,                           \
                                                         glGenVertexArrays) apply(PFNGLGENERATEMIPMAPPROC,   \
                                                                                  glGenerateMipmap)          \
                                    apply(PFNGLGETINTEGERVPROC, glGetIntegerv) apply(                        \
                                        PFNGLGETPROGRAMINFOLOGPROC,                                          \
                                        glGetProgramInfoLog) apply(PFNGLGETPROGRAMIVPROC, glGetProgramiv)    \
                                        apply(PFNGLGETSHADERINFOLOGPROC, glGetShaderInfoLog) apply(          \
                                            PFNGLGETSHADERIVPROC, glGetShaderiv) apply(PFNGLGETSTRINGPROC,   \
                                                                                       glGetString)          \
                                            apply(PFNGLGETUNIFORMLOCATIONPROC, glGetUniformLocation) apply(  \
                                                PFNGLLINKPROGRAMPROC,                                        \
                                                glLinkProgram) apply(PFNGLREADPIXELSPROC, glReadPixels)      \
                                                apply(PFNGLRENDERBUFFERSTORAGEPROC, glRenderbufferStorage)   \
                                                    apply(PFNGLSCISSORPROC, glScissor) apply(                \
                                                        PFNGLSHADERSOURCEPROC, glShaderSource)               \
                                                        apply(PFNGLTEXIMAGE2DPROC, glTexImage2D) apply(      \
                                                            PFNGLTEXPARAMETERIPROC,                          \
                                                            glTexParameteri) apply(PFNGLTEXSUBIMAGE2DPROC,   \
                                                                                   glTexSubImage2D)          \
                                                            apply(PFNGLUNIFORM1FPROC, glUniform1f) apply(    \
                                                                PFNGLUNIFORM2FPROC, glUniform2f)             \
                                                                apply(PFNGLUSEPROGRAMPROC, glUseProgram)     \
                                                                    apply(PFNGLVERTEXATTRIBPOINTERPROC,      \
                                                                          glVertexAttribPointer)             \
                                                                        apply(PFNGLVIEWPORTPROC, glViewport)

namespace orb {

#define ORB_DECLARE_GL_FUNCTION(Type, name) inline Type name = nullptr;
ORB_EACH_GL_FUNCTION(ORB_DECLARE_GL_FUNCTION)
#undef ORB_DECLARE_GL_FUNCTION

/// Looks the functions up, the first time that it is called. A context must be current. Says whether the
/// driver has them all.
bool loadGlFunctions(void* (*addressOf)(const char* name));

} // namespace orb
