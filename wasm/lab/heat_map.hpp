// The board as a heat map, drawn into a texture by shaders/heat_map.frag.glsl.
#pragma once

#include <GLES3/gl3.h>

#include "kernel/search/tree_search.hpp"
#include "lab/paint.hpp"

namespace queens::lab {

class HeatMap {
 public:
  HeatMap();
  HeatMap(const HeatMap&) = delete;
  HeatMap& operator=(const HeatMap&) = delete;
  ~HeatMap();

  // Fills a square box, and returns the placements on the busiest square.
  Steps draw(const Box& box, int size, const Placements& placements, bool by_row);

 private:
  Steps upload(int size, const Placements& placements) const;

  GLuint program_;
  GLuint placements_;
  GLuint picture_;
  GLuint framebuffer_ = 0;
  int side_ = 0;  // Of the picture, in pixels.
};

}  // namespace queens::lab
