// What LeetCode puts before a C++ solution.
#pragma once

#if __has_include(<bits/stdc++.h>)
#include <bits/stdc++.h>
#endif
// The driver needs these, whatever a stdc++.h of the user's own leaves out.
#include "fallback/bits/stdc++.h"

using namespace std;

// Visits each field of a node, and gives its class's name. Of two that fit, the higher rank wins.
namespace judge_driver {
template <int N> struct Rank : Rank<N - 1> {};
template <> struct Rank<0> {};
}
#define JUDGE_NODE(rank, ...) namespace judge_driver { template <class Node, class Visit> \
    auto fields(Node& node, Visit visit, Rank<rank>) -> decltype(__VA_ARGS__) { return __VA_ARGS__; } }
