# cmake -S examples/cpp -B build -DCMAKE_PREFIX_PATH=$PWD/dist/sdk/linux-x64 && cmake --build build && build/coins
cmake_minimum_required(VERSION 3.16)
project(coins CXX)

find_package(Standin 0.2 REQUIRED)
find_package(Bullet REQUIRED)
set(STANDIN_LINKAGE Shared CACHE STRING "Shared or Static")

add_executable(coins main.cpp)
target_compile_features(coins PRIVATE cxx_std_17)
target_include_directories(coins SYSTEM PRIVATE ${BULLET_INCLUDE_DIRS})
target_link_libraries(coins PRIVATE Standin::${STANDIN_LINKAGE} ${BULLET_LIBRARIES})
