// A test double of the Unreal API, by its documented signatures. It is not the engine.
// header_tool.py points each engine header that the plugin may include at this one.
#ifndef UNREAL_DOUBLE_H
#define UNREAL_DOUBLE_H

#include "Containers.h"
#include "Core.h"
#include "Objects.h"
#include "Gameplay.h"
#include "Navigation.h"
#include "Editor.h"

#endif
