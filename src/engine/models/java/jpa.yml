language: java
package: [javax.persistence, jakarta.persistence, org.hibernate]
types:
  Manager:
    - EntityManager|Session|StatelessSession.new
    - EntityManagerFactory.new.createEntityManager.result
    - SessionFactory.new.openSession|getCurrentSession.result
  Query:
    [
      Query|TypedQuery|NativeQuery.new,
      ^Manager.createQuery|createNativeQuery|createNamedQuery|createSQLQuery.result,
      ^Query.setParameter|setMaxResults|setFirstResult.result,
    ]
fixes:
  sql: |
    Keep the query's text constant, and pass values as parameters. Check a column's name against a list of your own.

    ```java
    manager.createQuery("SELECT p FROM Plant p WHERE p.genus = :genus", Plant.class).setParameter("genus", genus);
    ```
sinks:
  - {
      on: Manager,
      call: createQuery|createNativeQuery|createSQLQuery|createSelectionQuery|createMutationQuery,
      at: arg0,
      kind: sql,
    }
  - { on: Any, call: createNativeQuery|createSQLQuery, at: arg0, kind: sql }
  - { call: Restrictions.sqlRestriction, at: arg0, kind: sql }
known:
  - { on: Manager, call: find|get|load|getReference|persist|merge|save|update|remove|delete }
  - { call: CriteriaBuilder|CriteriaQuery.new.* }
