<template>
  <p v-html="notice"></p> <!-- expect: CWE-79 -->
  <p v-html="banner"></p> <!-- expect: CWE-79 -->
  <p v-html="footer"></p> <!-- clean: CWE-79 -->
  <a :href="$route.query.back">Back</a> <!-- expect: CWE-79 -->
</template>

<script>
export default {
  data() {
    return { notice: '', footer: '<hr>' };
  },
  computed: {
    banner() {
      return decodeURIComponent(location.hash.slice(1));
    },
  },
  mounted() {
    this.notice = this.$route.query.notice;
  },
};
</script>
