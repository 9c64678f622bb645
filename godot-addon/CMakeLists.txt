# Builds the extension, with Standin linked into it. tools/bindings/package.py runs this.
cmake_minimum_required(VERSION 3.20)
# Godot's own oldest macOS on Arm. Without it, the extension needs that of the machine that built it.
set(CMAKE_OSX_DEPLOYMENT_TARGET 11.0 CACHE STRING "")
project(standin_godot CXX)

set(GODOT_HEADERS "" CACHE PATH "The folder in which `godot --dump-gdextension-interface` was run")
find_package(Standin REQUIRED)
include(GenerateExportHeader)

add_library(standin_godot SHARED src/by_hand.cpp src/calls.g.cpp src/classes.cpp src/variant.cpp)
generate_export_header(standin_godot)
target_compile_features(standin_godot PRIVATE cxx_std_17)
target_include_directories(standin_godot SYSTEM PRIVATE "${GODOT_HEADERS}" "${PROJECT_BINARY_DIR}")
target_link_libraries(standin_godot PRIVATE Standin::Static)
# Players may lack the C++ runtime, so each system gets its own copy or the system's.
set_target_properties(standin_godot PROPERTIES CXX_VISIBILITY_PRESET hidden MSVC_RUNTIME_LIBRARY MultiThreaded)
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
    target_link_options(standin_godot PRIVATE -s -static-libstdc++ LINKER:--gc-sections,--exclude-libs,ALL)
elseif(MINGW)
    set_target_properties(standin_godot PROPERTIES PREFIX "")
    target_link_options(standin_godot PRIVATE -s -static LINKER:--gc-sections,--exclude-libs,ALL)
elseif(MSVC)
    target_compile_options(standin_godot PRIVATE /bigobj /utf-8)
endif()
install(TARGETS standin_godot LIBRARY DESTINATION . RUNTIME DESTINATION .)
