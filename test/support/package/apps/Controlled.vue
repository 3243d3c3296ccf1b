<!-- Passes the element whatever the test gives to `setProps`, and shows the moves that it hears of. -->
<script setup>
import 'spider-solitaire-element';
import { onMounted, ref, shallowRef } from 'vue';

const props = shallowRef({
  seed: 1,
  suits: 2,
  theme: 'dark',
  sound: false,
  winnable: true,
  strings: { title: 'Patience' },
});
const heard = ref([]);
onMounted(() => {
  window.setProps = (change) => (props.value = { ...props.value, ...change });
});
</script>

<template>
  <spider-solitaire
    :seed="props.seed"
    :suits="props.suits"
    :theme="props.theme"
    :sound="props.sound"
    :winnable="props.winnable"
    :strings="props.strings"
    @spider-move="heard.push($event.detail.action.from)"
  >
    <output slot="score">{{ heard.join() }}</output>
  </spider-solitaire>
  <pre>{{ JSON.stringify(props) }}</pre>
</template>
