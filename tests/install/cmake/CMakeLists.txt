cmake_minimum_required(VERSION 3.16)
project(slam CXX)
set(CMAKE_CXX_STANDARD 17)

find_package(cueline 999 QUIET)
if(cueline_FOUND)
  message(FATAL_ERROR "Cueline ${cueline_VERSION} passed for a later release")
endif()

find_package(cueline 0.1 REQUIRED)

add_executable(slam-shared slam.cpp)
target_link_libraries(slam-shared PRIVATE cueline::cueline)

add_executable(slam-static slam.cpp)
target_link_libraries(slam-static PRIVATE cueline::static)
