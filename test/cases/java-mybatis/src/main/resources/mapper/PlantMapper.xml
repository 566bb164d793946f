<?xml version="1.0" encoding="UTF-8"?>
<mapper namespace="garden.PlantMapper">
  <sql id="ordering">
    ORDER BY ${order} <!-- expect: CWE-89 -->
  </sql>
  <select id="search" resultType="string">
    SELECT name FROM plants
    <if test="name != null and limit > 0">WHERE name = #{name}</if>
    <include refid="ordering"/>
    LIMIT ${limit}
  </select>
  <select id="withIds" resultType="string">
    SELECT name FROM plants WHERE id IN
    <foreach collection="ids" item="id" open="(" separator="," close=")">
      ${id} <!-- expect: CWE-89 -->
    </foreach>
  </select>
  <delete id="unused">DELETE FROM ${table}</delete>
</mapper>
