// What LeetCode puts before a C++ solution.
#pragma once

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#else
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstring>
#include <deque>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <memory>
#include <numeric>
#include <optional>
#include <queue>
#include <random>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <vector>
#endif

using namespace std;

// Visits each field of a node, and gives its class's name. Of two that fit, the higher rank wins.
namespace judge_driver {
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
}
#define JUDGE_NODE(rank, ...) namespace judge_driver { template <class Node, class Visit> \
    auto fields(Node& node, Visit visit, Rank<rank>) -> decltype(__VA_ARGS__) { return __VA_ARGS__; } }
