#include "lab/count_charts.hpp"

#include <algorithm>
#include <cmath>

#include "lab/widgets.hpp"

namespace queens::lab {
namespace {

// The strip for the labels of a vertical axis, in lines of text.
constexpr float kAxis = 3.6F;

// The stretch of time that the timelines and the throughput share.
struct TimeAxis {
  explicit TimeAxis(const CountReport& report)
      : from(std::max(0.0, report.seconds - CountRun::kHistorySeconds)),
        to(std::max(report.seconds, std::min(report.seconds + report.seconds_left.value_or(0),
                                             CountRun::kHistorySeconds))) {}

  float share(double time) const {
    return static_cast<float>(std::clamp((time - from) / std::max(to - from, 1e-6), 0.0, 1.0));
  }

  // Cuts its labels from the bottom of a chart.
  void label(Box& chart) const {
    Box strip = chart.cut_bottom(em(1.1F));
    strip.cut_left(em(kAxis));
    if (to == 0) return;
    caption(strip, from == 0 ? "0" : duration(from));
    caption(strip, duration((from + to) / 2), Align::kCenter);
    caption(strip, duration(to), Align::kRight);
  }

  double from;
  double to;
};

void label_heights(Box& chart, const std::string& top) {
  Box strip = chart.cut_left(em(kAxis));
  strip.cut_right(em(0.4F));
  caption(strip.cut_top(em(1)), top, Align::kRight);
  caption(strip.cut_bottom(em(1)), "0", Align::kRight);
  fill(chart, colors().tint(0.05F));
}

// Units a second in each of `bins` equal stretches of time, with each batch spread over its span.
std::vector<double> throughput(const CountReport& report, const TimeAxis& axis, int bins) {
  std::vector<double> rates(bins);
  const double width = (axis.to - axis.from) / bins;
  for (const Span& span : report.spans) {
    for (int bin = 0; bin < bins; ++bin) {
      const double start = axis.from + bin * width;
      const double overlap = std::min(span.end, start + width) - std::max(span.start, start);
      if (overlap > 0) rates[bin] += span.units * overlap / (span.end - span.start) / width;
    }
  }
  return rates;
}

std::string times(double factor) {
  const auto hundredths = std::lround(factor * 100);
  return std::to_string(hundredths / 100) + "." + std::to_string(100 + hundredths % 100).substr(1) +
         "×";
}

}  // namespace

void draw_timelines(Box box, const CountReport& report, int idle_workers) {
  heading(box, "What each worker is doing", "One bar for each batch of units; a gap is a wait");
  const TimeAxis axis(report);
  axis.label(box);
  const int workers = report.workers > 0 ? report.workers : idle_workers;
  Box names = box.cut_left(em(kAxis));
  names.cut_right(em(0.4F));
  for (int worker = 0; worker < workers; ++worker) {
    const Box row = box.cell(worker, workers);
    const std::string name = "Worker " + std::to_string(worker + 1);
    if (row.height >= em(0.7F)) caption(names.cell(worker, workers), name, Align::kRight);
    const Box track = row.inset(0, std::floor(row.height * 0.08F));
    fill(track, colors().tint(0.05F));
    std::uint64_t batches = 0;
    for (const Span& span : report.spans) {
      if (span.worker != worker) continue;
      const float left = track.at(axis.share(span.start), 0).x;
      const Box bar{left, track.y, track.at(axis.share(span.end), 0).x - left, track.height};
      // Two shades in turn, as batches follow each other with hardly a gap.
      fill(bar, mix(colors().accent, colors().paper, batches++ % 2 == 0 ? 0 : 0.35F));
      if (!bar.hovered()) continue;
      tooltip(name + "\n" + rounded(span.units) + (span.units == 1 ? " unit in " : " units in ") +
              duration(span.end - span.start));
    }
    record(name, grouped(batches), track);
  }
}

void draw_throughput(Box box, const CountReport& report) {
  heading(box, "Throughput", "Units a second, all workers together");
  const TimeAxis axis(report);
  axis.label(box);
  const int bins = std::max(1, static_cast<int>(box.width / em(0.8F)));
  const std::vector<double> rates = throughput(report, axis, bins);
  const double most = std::ranges::max(rates);
  label_heights(box, most > 0 ? rate(most) : "");
  record("Throughput", rate(most), box);
  if (most == 0) return;
  for (int bin = 0; bin < bins; ++bin) {
    Box column = box.cell(0, 1, bin, bins);
    column.cut_right(em(0.06F));
    fill(column.cut_bottom(column.height * static_cast<float>(rates[bin] / most)), colors().accent);
  }
}

void draw_block_map(Box box, const CountReport& report) {
  const auto blocks = static_cast<int>(report.blocks.size());
  const auto finished = std::ranges::count(report.blocks, 255);
  const std::string done = grouped(finished) + " of " + grouped(blocks);
  heading(box, "Finished units",
          blocks > 0 ? done + " blocks of units" : "One cell for each block of units");
  box.cut_bottom(em(1.1F));
  record("Blocks", done, box);
  if (blocks == 0) return fill(box, colors().tint(0.05F));

  // Cells as near to square as the box allows.
  const double ideal = std::sqrt(static_cast<float>(blocks) * box.width / box.height);
  const int columns = std::clamp(static_cast<int>(std::ceil(ideal)), 1, blocks);
  const int rows = (blocks + columns - 1) / columns;
  const std::array shades{colors().tint(0.08F), colors().ink, colors().accent};
  const auto shade = [&](int block) {
    return shades[(report.blocks[block] + 253) / 254];  // Waiting, begun or finished.
  };
  const auto cell = [&](int block) {
    return box.cell(block / columns, rows, block % columns, columns);
  };
  // Like neighbours in a row are drawn as one, since thousands of cells would slow the count.
  for (int first = 0, last = 0; last < blocks; ++last) {
    const int next = last + 1;
    if (next < blocks && next % columns != 0 && shade(next) == shade(first)) continue;
    Box run = cell(first);
    run.width = cell(last).max().x - run.x;
    fill(run, shade(first));
    first = next;
  }
  const int ruled = static_cast<int>(std::ceil(em(0.5F) * static_cast<float>(rows) / box.height));
  for (int row = ruled; row < rows; row += ruled) {
    fill(box.cell(row, rows).cut_top(em(0.06F)), colors().paper);
  }
  for (int column = ruled; column < columns; column += ruled) {
    fill(box.cell(0, 1, column, columns).cut_left(em(0.06F)), colors().paper);
  }
}

void draw_speed_by_workers(Box box, const CountRun& run, int most_workers) {
  const std::map<int, double>& timings = run.seconds_by_workers();
  heading(box, "Speed against workers",
          timings.empty() ? "Press Compare workers to measure it"
                          : "n = " + std::to_string(run.compared_size()) +
                                "; the straight line is perfect sharing");
  const int most = std::max(most_workers, timings.empty() ? 1 : timings.rbegin()->first);
  const auto top = static_cast<float>(most) * 1.25F;
  Box strip = box.cut_bottom(em(1.1F));
  label_heights(box, "");
  const auto point = [&](int workers, double speed) {
    return box.at(static_cast<float>(workers) / (static_cast<float>(most) + 0.5F),
                  std::max(0.0F, 1 - static_cast<float>(speed) / top));
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddLine(point(0, 0), point(most, most), colors().tint(0.3F), em(0.06F));
  caption({box.x - em(kAxis), point(0, most).y, em(kAxis - 0.4F), 0}, std::to_string(most) + "×",
          Align::kRight);
  caption(strip.cut_left(em(kAxis - 0.4F)), "workers", Align::kRight);

  std::optional<ImVec2> previous;
  for (const auto& [workers, seconds] : timings) {
    const double speed = timings.begin()->second / seconds;
    const ImVec2 at = point(workers, speed);
    if (previous) list.AddLine(*previous, at, colors().accent, em(0.12F));
    list.AddCircleFilled(at, em(0.25F), colors().accent);
    previous = at;
    caption({at.x, strip.y, 0, strip.height}, std::to_string(workers), Align::kCenter);
    const Box near = Box{at.x, at.y, 0, 0}.inset(-em(0.6F), -em(0.6F));
    if (most <= 8 || workers == most) {
      write({at.x, at.y - em(0.9F), 0, 0}, times(speed), Font::kSmall, colors().ink,
            Align::kCenter);
    }
    if (near.hovered()) tooltip(times(speed) + " as fast as one worker\n" + duration(seconds));
    record("Speed with " + std::to_string(workers), times(speed), near);
  }
}

}  // namespace queens::lab
