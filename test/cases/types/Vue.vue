<script setup lang="ts">
import 'spider-solitaire-element/jsx-vue';
</script>

<template>
  <spider-solitaire suits="2" seed="daily" winnable class="wide" id="a" />
  <spider-solitaire :suits="4" :seed="null" :sound="false" :strings="{ won: 'Solved' }" />
  <spider-solitaire @spider-win="$event.detail.record.id.toUpperCase()" />
  <spider-puzzle day="daily" @spider-solved="$event.detail.par.toFixed()" />
  <spider-standings leaderboard="/scores" period="week" :limit="5" />

  <!-- @vue-expect-error There is no such period. -->
  <spider-standings period="year" />
  <!-- @vue-expect-error There is no game of three suits. -->
  <spider-solitaire :suits="3" />
  <!-- @vue-expect-error A move carries no record. -->
  <spider-solitaire @spider-move="$event.detail.record" />
</template>
