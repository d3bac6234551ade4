#pragma once

#include <memory>
#include <vector>

namespace furnish::placement {

/// Lends items to steps that nest, so that each finds the memory of the last one at its depth, contents and all.
template <class Item>
class Pool {
 public:
  class Loan {
   public:
    explicit Loan(Pool& pool) : pool_(pool) {
      if (pool.lent_ == pool.items_.size()) pool.items_.push_back(std::make_unique<Item>());
      item_ = pool.items_[pool.lent_++].get();
    }
    Loan(const Loan&) = delete;
    Loan& operator=(const Loan&) = delete;
    ~Loan() { --pool_.lent_; }

    Item* operator->() const { return item_; }

   private:
    Pool& pool_;
    Item* item_ = nullptr;
  };

 private:
  std::vector<std::unique_ptr<Item>> items_;
  std::size_t lent_ = 0;
};

}  // namespace furnish::placement
