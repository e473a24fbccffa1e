#include "lab/count_panel.hpp"

#include <algorithm>
#include <cmath>

#include "kernel/count/plan.hpp"
#include "lab/count_charts.hpp"

namespace queens::lab {

void CountPanel::draw(const Tick& tick) {
  draw_controls(tick.key);
  const CountReport& report = run_.report();
  const auto known = [](bool is_known, const std::string& text) { return is_known ? text : "–"; };
  const bool begun = report.seconds > 0;
  figures({{"Solutions", known(report.total.has_value(), grouped(report.total.value_or(0)))},
           {"Done", known(begun, std::to_string(static_cast<int>(report.fraction * 100)) + "%")},
           {"Time", known(begun, duration(report.seconds))},
           {"Time left", known(run_.running() && report.seconds_left,
                               duration(report.seconds_left.value_or(0)))},
           {"Units a second", known(begun, rate(begun ? report.units_done / report.seconds : 0))}});

  const std::string counting = "n = " + std::to_string(report.size) + " on " +
                               std::to_string(report.workers) +
                               (report.workers == 1 ? " worker. " : " workers. ");
  const std::string status = report.size == 0 ? "Nothing counted yet." : counting + report.problem;
  ImGui::TextWrapped("%s", status.c_str());
  record("Status", status, {});

  const bool wide = is_wide();
  const Box all = reserve(wide ? height_left(20) : em(48));
  // Wide, the two charts over time stand one above the other, to share their axis.
  const auto place = [&](int index) {
    Box box = wide ? all.cell(index % 2, 2, index / 2, 2) : all.cell(index, 4);
    box.cut_top(em(0.4F));
    if (wide && index < 2) box.cut_right(em(1.5F));
    return box;
  };
  draw_timelines(place(0), report, workers_);
  draw_throughput(place(1), report);
  draw_block_map(place(2), report);
  draw_speed_by_workers(place(3), run_, workers_);
}

void CountPanel::draw_controls(const std::string& key) {
  Toolbar bar;
  if (bar.size_picker(size_, 1, kMaxCountSize)) run_.clear();
  if (bar.accented_button(run_.running() ? "Stop" : "Start", 4) || key == " ") {
    run_.running() ? run_.stop() : run_.count(size_, workers_);
  }
  const std::string workers = std::to_string(workers_) + (workers_ == 1 ? " worker" : " workers");
  bar.slider("Workers", workers, workers_, 1, most_workers_, 8);
  if (bar.button("Compare workers")) {
    size_ = std::max(size_, CountRun::kLeastComparedSize);
    run_.compare_workers(size_, workers_);
  }
}

}  // namespace queens::lab
