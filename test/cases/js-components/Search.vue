<template>
  <h1>{{ term }}</h1> <!-- clean: CWE-79 -->
  <p v-html="term"></p> <!-- expect: CWE-79 -->
  <p v-html="cleaned"></p> <!-- clean: CWE-79 -->
  <p v-html="title"></p> <!-- clean: CWE-79 -->
  <p v-html="route.params.shelf"></p> <!-- expect: CWE-79 -->
  <li v-for="(word, index) in words" :key="index" v-html="word"></li> <!-- expect: CWE-79 -->
</template>

<script setup lang="ts">
import DOMPurify from 'dompurify';
import { computed, ref } from 'vue';
import { useRoute } from 'vue-router';

const route = useRoute();
const title = ref<string>('<b>Seeds</b>');
const term = computed(() => `<b>${route.query.q}</b>`);
const cleaned = computed(() => DOMPurify.sanitize(term.value));
const words = ref(String(route.query.q).split(' '));
</script>
