#include "read/gml.hpp"

#include <algorithm>
#include <optional>
#include <utility>
#include <vector>

#include "network/interner.hpp"
#include "read/gml_entries.hpp"
#include "read/words.hpp"

namespace edgesift {
namespace {

class GmlReader {
 public:
  GmlReader(std::string_view text, std::string_view weightKey) : entries_(text), weightKey_(weightKey) {}

  Gml read() && {
    bool found = false;
    while (const auto entry = entries_.next()) {
      if (!entry->isList || !spells(entry->key, "graph")) {
        entries_.skip(*entry);
      } else if (std::exchange(found, true)) {
        gml_.graph.hasMore = true;
        break;
      } else {
        readGraph();
      }
    }
    if (!found) entries_.fail("The GML file has no graph.");
    gml_.graph.ids = std::move(ids_).release();
    gml_.graph.rows.nodes = gml_.graph.ids.size();
    gml_.undeclared = gml_.graph.rows.nodes - static_cast<Index>(std::ranges::count(isDeclared_, 1));
    gml_.edgeKeys = std::move(edgeKeys_).release();
    return std::move(gml_);
  }

 private:
  void readGraph() {
    Direction direction = Direction::undirected;
    while (const auto entry = entries_.next()) {
      if (entry->isList && entry->key == "node") {
        readNode();
      } else if (entry->isList && entry->key == "edge") {
        readEdge();
      } else {
        if (entry->key == "directed" && (entry->value == "1" || spells(entry->value, "true"))) {
          direction = Direction::directed;
        }
        entries_.skip(*entry);
      }
    }
    std::ranges::fill(gml_.graph.directions, direction);
  }

  void readNode() {
    Index node = none;
    values_.clear();
    while (const auto entry = entries_.next()) {
      if (entry->isList && entry->key == "graphics") {
        readPosition();
      } else if (entry->isList) {
        entries_.skip(*entry);
      } else if (entry->key == "id") {
        node = ids_.intern(entry->value);
      } else {
        values_.push_back(*entry);
      }
    }
    if (node == none) entries_.fail("The node has no id.");
    isDeclared_.resize(ids_.labels().size());
    if (std::exchange(isDeclared_[node], 1) != 0) entries_.fail("Another node has this node's id.");
    for (const GmlEntry& entry : values_) gml_.graph.properties.add(node, entry.key, entry.value, entry.isString);
  }

  void readPosition() {
    while (const auto entry = entries_.next()) {
      if (!entry->isList && (entry->key == "x" || entry->key == "y" || entry->key == "z")) values_.push_back(*entry);
      entries_.skip(*entry);
    }
  }

  void readEdge() {
    const std::uint32_t line = entries_.line();
    Index source = none;
    Index target = none;
    std::optional<double> weight;
    while (const auto entry = entries_.next()) {
      if (entry->isList) {
        entries_.skip(*entry);
      } else if (entry->key == "source") {
        source = ids_.intern(entry->value);
      } else if (entry->key == "target") {
        target = ids_.intern(entry->value);
      } else {
        edgeKeys_.intern(entry->key);
        if (entry->key == weightKey_) weight = gml_.graph.weightIn(trim(entry->value));
      }
    }
    if (!weight) ++gml_.unweighted;
    gml_.graph.add(source, target, weight.value_or(1), line, Direction::unstated);
  }

  GmlEntries entries_;
  std::string_view weightKey_;
  Interner ids_;
  Interner edgeKeys_;
  std::vector<std::uint8_t> isDeclared_;
  std::vector<GmlEntry> values_;
  Gml gml_;
};

}  // namespace

Gml readGml(std::string_view text, std::string_view weightKey) { return GmlReader(text, weightKey).read(); }

}  // namespace edgesift
