# SDL with only a window, its input, gamepads, sound and OpenGL. Its own CMake project takes minutes to examine a cross compiler, so
# this writes the configuration down.
set(sdl_parts *.c atomic/*.c audio/*.c cpuinfo/*.c events/*.c file/*.c joystick/*.c libm/*.c render/*.c stdlib/*.c thread/*.c timer/*.c
  video/*.c video/yuv2rgb/*.c)
set(sdl_has STDC_HEADERS HAVE_LIBC HAVE_CTYPE_H HAVE_LIMITS_H HAVE_MATH_H HAVE_STDINT_H HAVE_STDIO_H HAVE_STRING_H HAVE_WCHAR_H
  HAVE_GCC_ATOMICS HAVE_M_PI SDL_LEAN_AND_MEAN
  SDL_HAPTIC_DISABLED SDL_HIDAPI_DISABLED SDL_RENDER_DISABLED SDL_SENSOR_DISABLED)
foreach(function ABS ATOF ATOI CALLOC CEIL FABS FLOOR FREE GETENV MALLOC MEMCMP MEMCPY MEMMOVE MEMSET QSORT REALLOC SQRT SSCANF
    STRCHR STRCMP STRLEN STRNCMP STRSTR STRTOD STRTOL VSNPRINTF VSSCANF)
  list(APPEND sdl_has HAVE_${function})
endforeach()

if(EMSCRIPTEN)
  list(APPEND sdl_parts audio/emscripten/*.c joystick/emscripten/*.c loadso/dummy/*.c thread/generic/*.c timer/unix/*.c video/emscripten/*.c)
  list(APPEND sdl_has HAVE_CLOCK_GETTIME HAVE_NANOSLEEP SDL_CPUINFO_DISABLED SDL_LOADSO_DISABLED SDL_THREADS_DISABLED SDL_TIMER_UNIX
    SDL_AUDIO_DRIVER_EMSCRIPTEN SDL_JOYSTICK_EMSCRIPTEN SDL_VIDEO_DRIVER_EMSCRIPTEN SDL_VIDEO_OPENGL_EGL SDL_VIDEO_OPENGL_ES2)
elseif(WIN32)
  list(APPEND sdl_parts core/windows/SDL_windows.c loadso/windows/*.c main/windows/*.c thread/generic/SDL_syscond.c thread/windows/*.c
    timer/windows/*.c video/windows/*.c audio/directsound/*.c audio/disk/*.c audio/dummy/*.c audio/winmm/*.c core/windows/SDL_hid.c core/windows/SDL_xinput.c
    joystick/windows/*.c)
  list(APPEND sdl_has HAVE_TPCSHRD_H SDL_LOADSO_WINDOWS SDL_THREAD_GENERIC_COND_SUFFIX SDL_THREAD_WINDOWS SDL_TIMER_WINDOWS
    SDL_VIDEO_DRIVER_WINDOWS SDL_VIDEO_OPENGL SDL_VIDEO_OPENGL_WGL HAVE_DSOUND_H HAVE_XINPUT_H SDL_AUDIO_DRIVER_DISK SDL_AUDIO_DRIVER_DSOUND
    SDL_AUDIO_DRIVER_DUMMY SDL_AUDIO_DRIVER_WINMM SDL_JOYSTICK_XINPUT)
  set(sdl_links gdi32 imm32 ole32 oleaut32 shell32 uuid version winmm)
else()
  # X11, OpenGL, PulseAudio and ALSA are loaded at run time. Under Wayland, the game runs through Xwayland.
  list(APPEND sdl_parts core/linux/SDL_threadprio.c core/unix/*.c loadso/dlopen/*.c misc/*.c misc/unix/*.c thread/pthread/*.c timer/unix/*.c video/x11/*.c
    audio/alsa/*.c audio/disk/*.c audio/pulseaudio/*.c core/linux/SDL_evdev_capabilities.c core/linux/SDL_sandbox.c joystick/linux/*.c joystick/steam/*.c)
  list(APPEND sdl_has HAVE_CLOCK_GETTIME HAVE_DLOPEN HAVE_ICONV HAVE_ICONV_H HAVE_NANOSLEEP HAVE_POLL HAVE_SEM_TIMEDWAIT HAVE_SETENV
    HAVE_SIGACTION HAVE_SIGNAL_H HAVE_SYSCONF HAVE_SYS_TYPES_H SDL_LOADSO_DLOPEN SDL_THREAD_PTHREAD SDL_THREAD_PTHREAD_RECURSIVE_MUTEX
    SDL_TIMER_UNIX SDL_VIDEO_DRIVER_X11 SDL_VIDEO_DRIVER_X11_HAS_XKBKEYCODETOKEYSYM SDL_VIDEO_DRIVER_X11_SUPPORTS_GENERIC_EVENTS
    SDL_VIDEO_DRIVER_X11_XRANDR SDL_VIDEO_OPENGL SDL_VIDEO_OPENGL_GLX
    HAVE_LINUX_INPUT_H SDL_INPUT_LINUXEV SDL_AUDIO_DRIVER_ALSA SDL_AUDIO_DRIVER_DISK SDL_AUDIO_DRIVER_PULSEAUDIO SDL_JOYSTICK_LINUX)
  set(sdl_values "#define SDL_VIDEO_DRIVER_X11_DYNAMIC \"libX11.so.6\"
#define SDL_VIDEO_DRIVER_X11_DYNAMIC_XEXT \"libXext.so.6\"
#define SDL_VIDEO_DRIVER_X11_DYNAMIC_XRANDR \"libXrandr.so.2\"
#define SDL_AUDIO_DRIVER_ALSA_DYNAMIC \"libasound.so.2\"
#define SDL_AUDIO_DRIVER_PULSEAUDIO_DYNAMIC \"libpulse.so.0\"
")
  set(sdl_links ${CMAKE_DL_LIBS})
endif()

# The copy of the headers has this configuration. A jump table for swapping in another SDL would keep all its code.
set(sdl_headers ${PROJECT_BINARY_DIR}/sdl)
file(COPY ${from}/libsdl2/include/ DESTINATION ${sdl_headers} PATTERN SDL_config* EXCLUDE)
list(TRANSFORM sdl_has REPLACE "(.+)" "#define \\1 1\n")
string(JOIN "" sdl_config "#pragma once\n#include \"SDL_platform.h\"\n#define SIZEOF_VOIDP __SIZEOF_POINTER__\n" ${sdl_has} "${sdl_values}")
file(CONFIGURE OUTPUT ${sdl_headers}/SDL_config.h CONTENT "${sdl_config}")
orbsmith_library(sdl ${from}/libsdl2/src ALIAS PkgConfig::sdl SOURCES ${sdl_parts}
  PRIVATE SDL_dynapi_h_ SDL_DYNAMIC_API=0 OPTIONS $<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-Os> -idirafter${from}/libsdl2/src/video/khronos)
target_include_directories(sdl SYSTEM PUBLIC ${sdl_headers})
target_link_libraries(sdl PRIVATE ${sdl_links})

# Only its wav, ogg and mp3 decoders, all of which are in its own sources.
orbsmith_library(sdl_mixer ${from}/libsdl2-mixer ALIAS PkgConfig::sdl_mixer INCLUDE include src src/codecs
  SOURCES src/*.c src/codecs/load_*.c src/codecs/mp3utils.c src/codecs/music_drmp3.c src/codecs/music_ogg_stb.c src/codecs/music_wav.c
  PRIVATE MUSIC_MP3_DRMP3 MUSIC_OGG MUSIC_WAV OGG_USE_STB OPTIONS $<IF:$<BOOL:${EMSCRIPTEN}>,-Oz,-Os>)
target_link_libraries(sdl_mixer PRIVATE sdl)
